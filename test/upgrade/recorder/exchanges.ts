import assert from 'node:assert/strict';
import { get, graphql, send } from '../recording.ts';

/** An old cursor must still be accepted, but a new one may read differently. */
const UNPROMISED = new Set(['next_cursor', 'requestId']);

function promised(reply) {
  return JSON.parse(JSON.stringify(reply), (key, value) =>
    UNPROMISED.has(key) ? undefined : value,
  );
}

/** The requests whose replies a later release must repeat. */
export class Exchanges {
  #planned = { reads: [], writes: [], outcomes: [] };

  constructor(url) {
    this.url = url;
  }

  read(name, request, status = 200) {
    this.#planned.reads.push({ name, request, status });
  }

  /** Sent after every read. Its reply must hold nothing new that is random or a time. */
  write(name, request, status = 200) {
    this.#planned.writes.push({ name, request, status });
  }

  /** Read once a worker has emptied the queues. */
  outcome(name, request) {
    this.#planned.outcomes.push({ name, request, status: 200 });
  }

  /** A REST list's first item, and the rest of it from the cursor that the release gave. */
  async restList(client, path) {
    const firstPage = `${path}${path.includes('?') ? '&' : '?'}limit=1`;
    const { pagination } = (await client.get(firstPage)).body;
    assert.ok(pagination.has_more, `${path} needs two items`);
    this.read(`GET ${firstPage}`, get(client, firstPage));
    this.read(
      `GET ${path}, from a cursor`,
      get(client, `${firstPage}00&cursor=${pagination.next_cursor}`),
    );
  }

  /** The same for a GraphQL connection. */
  async connection(client, field, selection, args = '') {
    const { pageInfo } = await client.run(
      `{ ${field}(first: 1 ${args}) { pageInfo { endCursor } } }`,
    );
    assert.ok(pageInfo.endCursor, `${field} needs an item`);
    const query = `{
      first: ${field}(first: 1 ${args}) { nodes { ${selection} } }
      rest: ${field}(first: 100 after: "${pageInfo.endCursor}" ${args}) { nodes { ${selection} } } }`;
    this.read(`${field}, also from a cursor`, graphql(client, query));
  }

  async record(...stages) {
    const recorded = [];
    for (const { name, request, status } of stages.flatMap((stage) => this.#planned[stage])) {
      const reply = await send(this.url, request);
      const isAsPlanned = reply.status === status && !reply.body.errors;
      assert.ok(isAsPlanned, `${name}: ${JSON.stringify(reply)}`);
      recorded.push({ name, request, reply: promised(reply) });
    }
    return recorded;
  }
}
