import assert from 'node:assert/strict';
import { assertDocumented } from './openapi.ts';

/** One caller: anonymous, a session's cookie or an API key. */
export class Client {
  constructor(url, headers = {}) {
    this.url = url;
    this.headers = headers;
  }

  static withKey(url, secret) {
    return new Client(url, { authorization: `Bearer ${secret}` });
  }

  /** The same caller, sending these headers too. */
  with(headers) {
    return new Client(this.url, { ...this.headers, ...headers });
  }

  /** Every reply of a REST route is checked against the OpenAPI document. */
  async request(method, path, { body, headers = {} } = {}) {
    const isRaw = typeof body === 'string' || body === undefined;
    const response = await fetch(this.url + path, {
      method,
      headers: {
        ...(body === undefined ? {} : { 'content-type': 'application/json' }),
        ...this.headers,
        ...headers,
      },
      body: isRaw ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = text && response.headers.get('content-type')?.includes('json');
    const reply = {
      status: response.status,
      headers: response.headers,
      text,
      body: isJson ? JSON.parse(text) : undefined,
    };
    assertDocumented(method, response.url, reply);
    return reply;
  }

  get(path, headers = {}) {
    return this.request('GET', path, { headers });
  }

  /** The `data` of a GET that must succeed. */
  async read(path) {
    const { status, body, text } = await this.get(path);
    assert.equal(status, 200, text);
    return body.data;
  }

  /** The `data` of a write that must succeed. */
  async write(path, body = {}, method = 'POST') {
    const reply = await this.request(method, path, { body });
    assert.ok(reply.status < 300, reply.text);
    return reply.body.data;
  }

  /** The problems of a POST that must be invalid. */
  async invalid(path, body) {
    return assertError(await this.request('POST', path, { body }), 422, 'validation_failed').fields;
  }

  /** Every item of a list, page by page. */
  async readAll(path, betweenPages = async () => {}) {
    const items = [];
    for (let cursor = ''; cursor !== null; await betweenPages()) {
      const { body } = await this.get(`${path}${path.includes('?') ? '&' : '?'}cursor=${cursor}`);
      items.push(...body.data);
      cursor = body.pagination.has_more ? body.pagination.next_cursor : null;
    }
    return items;
  }

  /** Sends `name=value` from now on, in place of any cookie of that name. */
  keepCookie(pair) {
    const name = pair.slice(0, pair.indexOf('=') + 1);
    const others = this.headers.cookie?.split('; ').filter((kept) => !kept.startsWith(name)) ?? [];
    this.headers = { ...this.headers, cookie: [...others, pair].join('; ') };
  }

  /** Keeps the cookies that the reply sets. */
  async graphql(query, variables = {}) {
    const reply = await this.request('POST', '/graphql', { body: { query, variables } });
    for (const cookie of reply.headers.getSetCookie()) this.keepCookie(cookie.split(';')[0]);
    return {
      ...reply,
      data: reply.body.data,
      errors: reply.body.errors,
      code: reply.body.errors?.[0].extensions.code,
    };
  }

  /** The one root field of an operation that must succeed. */
  async run(query, variables = {}) {
    const { data, errors } = await this.graphql(query, variables);
    assert.equal(errors, undefined, JSON.stringify(errors));
    return Object.values(data)[0];
  }

  /** The first error's extensions, of an operation that must fail. */
  async refusal(query, variables = {}) {
    const { errors, text } = await this.graphql(query, variables);
    assert.ok(errors, `expected an error, got ${text}`);
    return errors[0].extensions;
  }
}

export function assertError({ status, body, text }, expectedStatus, code) {
  assert.deepEqual([status, body?.error?.code], [expectedStatus, code], text);
  return body.error.details;
}
