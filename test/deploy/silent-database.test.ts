import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { startDatabaseProxy } from '../../scripts/database-proxy.ts';
import { sql } from '../../src/kernel/database/sql.ts';
import { assertError, Client } from '../support/client.ts';
import { bootKermes } from '../support/kermes.ts';
import { Organization } from '../support/organization.ts';
import { serverProcess } from '../support/processes.ts';
import { startReceiver } from '../support/receiver.ts';
import { eventually, times } from '../support/waiting.ts';

const HANG_GUARD = { timeout: 60_000 };

const direct = await bootKermes();
const { demo } = await direct.newOrganization();
const proxy = await startDatabaseProxy(direct.settings.DATABASE_URL);
after(() => proxy[Symbol.asyncDispose]());
const server = await serverProcess({ ...direct.settings, DATABASE_URL: proxy.url });
const org = await Organization.signIn(server.url, demo);
const visitor = new Client(server.url);
const receiver = await startReceiver();
await org.createEndpoint(receiver.url);

async function assertAllRefused() {
  const [ready, session, ...rest] = await Promise.all([
    visitor.get('/readyz'),
    org.owner.graphql('{ viewer { role } }'),
    ...Array.from({ length: 30 }, () => org.api.get('/v1/orders')),
    ...Array.from({ length: 30 }, () => org.tryReserve()),
  ]);
  for (const reply of [ready, ...rest]) assertError(reply, 503, 'service_unavailable');
  assert.equal(session.code, 'service_unavailable');
}

test('a silence fails every request, is logged, and leaves no trace', HANG_GUARD, async () => {
  await times(5, () => org.buy());
  proxy.silence();
  await assertAllRefused(); // These were waiting when it was noticed.
  await assertAllRefused();
  assert.equal((await visitor.get('/healthz')).status, 200);
  await eventually(() => /has not answered.*"job queue error"/.test(server.stderr));
  assert.match(server.stderr, /has not answered for 3 seconds. Refusing all work/);
  assert.doesNotMatch(server.stderr, /\[object Object\]/);

  proxy.resume();
  await eventually(async () => (await visitor.get('/readyz')).status === 200);
  const order = await org.buy();
  await eventually(() => receiver.requests.some(({ raw }) => raw.includes(order.id)));
  assert.match(server.stderr, /PostgreSQL answers again/);
});

test('a slow statement is no silence', async () => {
  const rows = await direct.services.db.sql.prepared(sql`select true as slept from pg_sleep(5.5)`);
  assert.deepEqual(rows, [{ slept: true }]);
});

test('a stop ends during a silence', HANG_GUARD, async () => {
  await org.buy();
  proxy.silence();
  assert.equal(await server.stop(), 0, server.stderr.slice(-2000));
});
