import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { zipSync } from 'fflate';
import { RUNS_BEFORE_COMPILING } from '../../src/transport/graphql/hot-operations.ts';
import { assertError, Client } from '../support/client.ts';
import { createDatabase } from '../support/database.ts';
import { Organization } from '../support/organization.ts';
import { kermesCommand, serverProcess } from '../support/processes.ts';
import { times } from '../support/waiting.ts';

const MB = 2 ** 20;
const settings = await createDatabase();
const server = await serverProcess({
  ...settings,
  NODE_OPTIONS: '--max-old-space-size=128 --max-semi-space-size=16',
});
const org = await Organization.signIn(
  server.url,
  JSON.parse((await kermesCommand(['demo', '--json'], settings)).stdout),
);
const reserve = (body) =>
  org.api.request('POST', `/v1/raffles/${org.raffleId}/orders`, {
    body,
    headers: { 'idempotency-key': 'past-a-limit' },
  });

test('requests past each limit are refused by a server with a small heap', async () => {
  await times(20, async () => {
    assertError(await reserve({ buyer_name: 'x'.repeat(300_000) }), 413, 'payload_too_large');
    assertError(
      await reserve(`{"numbers":${'['.repeat(100_000)}${']'.repeat(100_000)}}`),
      422,
      'validation_failed',
    );
    assertError(await org.api.get('/v1/orders?limit=101'), 422, 'validation_failed');
    assert.equal(
      (await fetch(`${server.url}/v1/me`, { headers: { padding: 'x'.repeat(20_000) } })).status,
      431,
    );
    for (const query of ['{a'.repeat(100_000), `${'{a'.repeat(17)}${'}'.repeat(17)}`])
      assert.equal((await org.owner.graphql(query)).code, 'query_too_complex');
    const deep = `{"query":"query ($id: ID!) { order(id: $id) { id } }","variables":{"id":${'['.repeat(100_000)}${']'.repeat(100_000)}}}`;
    assert.equal((await org.owner.request('POST', '/graphql', { body: deep })).status, 400);
  });
});

test('so are files, compressed ones included', async () => {
  const honest = Buffer.from(
    zipSync({ 'xl/workbook.xml': new Uint8Array(800 * MB) }, { level: 1 }),
  );
  const lying = Buffer.from(honest);
  lying.writeUInt32LE(1000, 22);
  lying.writeUInt32LE(1000, lying.lastIndexOf('PK\x01\x02') + 24);
  const files = [
    [/unpacks to more than 100 MB/, honest],
    [/damaged/, lying],
    [/more than 100000 rows/, `number,name,phone\n${'1,A,2\n'.repeat(1_500_000)}`],
  ];
  for (const [message, bytes] of files)
    assert.match((await org.importSales(org.raffleId, bytes)).problems[0].message, message);

  const peak =
    Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'))[1]) / 1024;
  assert.ok(peak < 500, `${peak} MB`);
  await org.reserve();
});

test('distinct documents do not fill the heap, however often each is repeated', async () => {
  const stranger = new Client(server.url);
  const aliased = (count, field) =>
    Array.from({ length: count }, (_, index) => `a${index}: ${field}`).join(' ');
  const type = `__type(name: "Order") {
    name kind fields { name args { name type { name kind } } type { name ofType { name kind } } }
  }`;
  for (let index = 0; index < 200; index++) {
    const { name } = await stranger.run(`query Q${index} { ${aliased(25, type)} }`);
    assert.equal(name, 'Order');
  }
  // Each comment is a token that the parsed document keeps.
  for (let index = 0; index < 40; index++)
    await stranger.run(`query Q${index} { __typename } ${'#\n'.repeat(50_000)}`);
  // An alias is repeated in the code of every field below it.
  for (let index = 0; index < 20; index++) {
    const query = `query Q${index} { ${'a'.repeat(8000)}: orders { nodes { ${aliased(29, 'id')} } } }`;
    await times(RUNS_BEFORE_COMPILING + 5, async () =>
      assert.equal((await stranger.graphql(query)).code, 'unauthenticated'),
    );
  }
  await org.reserve();
});
