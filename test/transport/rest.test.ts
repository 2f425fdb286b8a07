import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertError, Client } from '../support/client.ts';
import { bootKermes } from '../support/kermes.ts';
import { openapi } from '../support/openapi.ts';
import { BUYER, CONFIRM } from '../support/organization.ts';
import { times } from '../support/waiting.ts';

const kermes = await bootKermes();
const org = await kermes.newOrganization();
const ordersPath = `/v1/raffles/${org.raffleId}/orders`;
const post = (body, headers = {}) =>
  org.api.request('POST', ordersPath, {
    body,
    headers: { 'idempotency-key': 'some-key-1', ...headers },
  });

test("a caller's request id is kept when well formed, and errors repeat it", async () => {
  const kept = await org.api.get('/v1/orders/NOPE', { 'x-request-id': 'my.request_id-1' });
  assert.deepEqual(
    [kept.headers.get('x-request-id'), kept.body.error.requestId],
    ['my.request_id-1', 'my.request_id-1'],
  );
  for (const id of ['short', 'has spaces in it', 'x'.repeat(65)]) {
    assert.match(
      (await org.api.get('/v1/me', { 'x-request-id': id })).headers.get('x-request-id'),
      /^req_[0-9a-f]{20}$/,
    );
  }
});

test("the HTTP framework's own failures come in the envelope", async () => {
  assertError(await post('{"quantity":'), 400, 'invalid_json');
  assertError(await post(''), 400, 'invalid_json');
  assertError(
    await post({ ...BUYER, quantity: 1 }, { 'idempotency-key': '' }),
    400,
    'idempotency_key_required',
  );
  assertError(await post('a=1', { 'content-type': 'text/plain' }), 415, 'unsupported_media_type');
  assertError(await post({ padding: 'x'.repeat(300_000) }), 413, 'payload_too_large');
  assertError(await post([]), 422, 'validation_failed');
  assertError(await org.api.get('/v1/nothing'), 404, 'not_found');
  assertError(await org.api.get('/v1/orders/%E0%A4%A'), 400, 'bad_request');
  assertError(await org.api.get(`/v1/orders/${'a'.repeat(500)}`), 404, 'not_found');
  assertError(
    await org.api.get('/v1/nothing', { 'x-padding': 'x'.repeat(20_000) }),
    431,
    'headers_too_large',
  );

  const wrongMethod = await org.api.request('PUT', '/v1/orders?limit=1', { body: '{' });
  assertError(wrongMethod, 405, 'method_not_allowed');
  assert.equal(wrongMethod.headers.get('allow'), 'GET, HEAD');
});

test('a bad query names every field that is wrong', async () => {
  const problems = async (query) =>
    assertError(await org.api.get(`/v1/orders?${query}`), 422, 'validation_failed').fields;
  assert.deepEqual(
    Object.keys(await problems('stauts=paid&status=lost&created_from=02/01/2027&limit=ten')),
    ['stauts', 'status', 'created_from', 'limit'],
  );
  assert.match((await problems('limit=101')).limit, /1 to 100/);
  assert.match((await problems('raffle_id=7')).raffle_id, /UUID/);
  for (const query of [
    'limit=1&limit=2',
    'created_to=2027-02-30',
    'created_to=0000-01-01',
    'include=everything',
  ]) {
    assert.equal(Object.keys(await problems(query)).length, 1, query);
  }
});

test('conditional requests get 304 whenever RFC 9110 says so', async () => {
  const order = await org.reserve();
  const path = `/v1/orders/${order.id}`;
  const etag = (await org.api.get(path)).headers.get('etag');
  assert.match(etag, /^W\/".+"$/);
  for (const condition of [etag, etag.slice(2), `"other", ${etag}`, '*']) {
    const { status, text, headers } = await org.api.get(path, {
      'if-none-match': condition,
      'cache-control': 'no-cache',
    });
    assert.deepEqual([status, text, headers.get('etag')], [304, '', etag]);
  }
  assert.equal(
    (await org.api.request('HEAD', path, { headers: { 'if-none-match': etag } })).status,
    304,
  );
  assert.equal((await org.api.get('/v1/orders/NOPE', { 'if-none-match': '*' })).status, 404);

  await org.owner.run(CONFIRM, order);
  assert.equal((await org.api.get(path, { 'if-none-match': etag })).status, 200);
});

test('rows that share a timestamp or differ by microseconds appear once across pages', async () => {
  const own = await kermes.newOrganization();
  const expected = (await times(23, () => own.reserve())).map(({ id }) => id);
  await kermes.sql(
    `update orders set created_at = '2026-06-01 12:00:00Z'::timestamptz + numbers[1] % 5 * interval '300 microseconds'
     where tenant_id = $1`,
    [own.id],
  );
  const listed = await own.api.readAll('/v1/orders?limit=4', () => own.reserve());
  assert.deepEqual(listed.map(({ id }) => id).toSorted(), expected.toSorted());
});

test('a cursor works only for its own list, filter and tenant', async () => {
  await times(3, () => org.reserve());
  const { pagination } = (await org.api.get('/v1/orders?limit=1&status=pending')).body;
  const cursor = pagination.next_cursor;
  assert.deepEqual([pagination.limit, pagination.has_more], [1, true]);
  assert.equal(
    (await org.api.get(`/v1/orders?status=pending&limit=2&cursor=${cursor}`)).status,
    200,
  );

  const other = await kermes.newOrganization();
  assertError(
    await other.api.get(`/v1/orders?status=pending&cursor=${cursor}`),
    422,
    'invalid_cursor',
  );
  const misuses = [
    `/v1/orders?status=paid&cursor=${cursor}`,
    `/v1/orders?cursor=${cursor}`,
    `/v1/raffles?cursor=${cursor}`,
    ...[`X${cursor.slice(1)}`, `${cursor}A`, `${cursor}.`, cursor.slice(0, -1), 'é'].map(
      (bad) => `/v1/orders?status=pending&cursor=${bad}`,
    ),
  ];
  for (const path of misuses) assertError(await org.api.get(path), 422, 'invalid_cursor');
});

test('the OpenAPI document and its reference need no key, and load from no other host', async () => {
  const stranger = new Client(kermes.url);
  assert.deepEqual((await stranger.get('/v1/openapi.json')).body, openapi);
  const page = await stranger.get('/v1/docs');
  assert.equal(page.status, 200);
  assert.doesNotMatch(page.text, /https?:\/\//);
});
