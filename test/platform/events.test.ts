import assert from 'node:assert/strict';
import { test } from 'node:test';
import { systemContext, transaction } from '../../src/kernel/context.ts';
import { sql } from '../../src/kernel/database/sql.ts';
import { confirmPayment } from '../../src/products/raffles/payments/confirm-payments.ts';
import { assertError } from '../support/client.ts';
import { bootKermes } from '../support/kermes.ts';
import { startReceiver } from '../support/receiver.ts';

const kermes = await bootKermes();
const org = await kermes.newOrganization();
await org.createEndpoint((await startReceiver()).url);

const TABLES = [
  'orders',
  'buyers',
  'held_numbers',
  'tickets',
  'money_movements',
  'sales_hours',
  'events',
  'webhook_deliveries',
  'pgboss.job',
];
const COUNTS = `select ${TABLES.map((table) => `(select count(*)::int from ${table}) as "${table}"`).join(', ')}`;
const counts = async () => (await kermes.sql(COUNTS))[0];

test('a rolled-back transaction leaves no row, event or job', async () => {
  const order = await org.reserve();
  const before = await counts();

  const doomed = transaction(systemContext(kermes.services, org.id), async (tx) => {
    await confirmPayment(tx, order.id);
    const [inside] = await tx.db.sql.query(sql([COUNTS]));
    assert.equal(inside.events, before.events + 2);
    assert.equal(inside['pgboss.job'], before['pgboss.job'] + 1);
    throw new Error('roll back');
  });
  await assert.rejects(doomed, /roll back/);
  assert.deepEqual(await counts(), before);
  assert.equal((await org.api.read(`/v1/orders/${order.id}`)).status, 'pending');
});

test('a reservation whose job cannot be written leaves nothing, and can be retried', async () => {
  const before = await counts();
  const reserve = () =>
    org.tryReserve({ buyer_phone: '9810000001', quantity: 3 }, { key: 'retried-after-a-500' });
  await kermes.sql('alter table pgboss.job add constraint broken check (false) not valid');
  assertError(await reserve(), 500, 'internal_error');
  assert.deepEqual(await counts(), before);

  await kermes.sql('alter table pgboss.job drop constraint broken');
  assert.equal((await reserve()).status, 201);
  assert.equal((await org.api.read(`/v1/raffles/${org.raffleId}/availability`)).reserved, 4);
});
