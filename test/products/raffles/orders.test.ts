import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MINUTE } from '../../../src/kernel/clock.ts';
import { bootKermes } from '../../support/kermes.ts';
import { assertWebhookDocumented } from '../../support/openapi.ts';
import { CANCEL, CONFIRM } from '../../support/organization.ts';
import { eventually } from '../../support/waiting.ts';

const kermes = await bootKermes({ role: 'all' });
const org = await kermes.newOrganization();

async function eventsOf({ id }) {
  const rows = await kermes.sql(
    "select body::json from events where body::json #>> '{data,order,id}' = $1 order by id",
    [id],
  );
  for (const { body } of rows) assertWebhookDocumented(body);
  return rows.map(({ body }) => body);
}

test('confirming pays the order and issues a ticket for each number', async () => {
  const raffleId = await org.openRaffle();
  const order = await org.reserve({ numbers: [30, 7, 8] }, { raffleId });
  await org.reserve({ numbers: [9] }, { raffleId });
  await org.owner.run(CONFIRM, { id: order.code });

  const paid = await org.api.read(`/v1/orders/${order.id}`);
  assert.deepEqual([paid.status, paid.expires_at, paid.paid_at], ['paid', null, paid.updated_at]);
  const tickets = await org.api.readAll(`/v1/raffles/${raffleId}/tickets?limit=2`);
  assert.deepEqual(
    tickets.map(({ number }) => number),
    [7, 8, 30],
  );
  const { total, available, reserved, sold, taken } = await org.api.read(
    `/v1/raffles/${raffleId}/availability`,
  );
  assert.deepEqual(
    [total, available, reserved, sold, taken],
    [
      1000,
      996,
      1,
      3,
      [
        { from: 7, to: 9 },
        { from: 30, to: 30 },
      ],
    ],
  );

  const [created, confirmed, issued] = await eventsOf(order);
  assert.deepEqual(
    [created.type, confirmed.type, issued.type],
    ['order.created', 'payment.confirmed', 'ticket.issued'],
  );
  assert.match(created.id, /^evt_[0-9a-f]{24}$/);
  assert.deepEqual(
    [confirmed.data.payment.amount_cents, confirmed.data.payment.decided_at],
    [7500, paid.paid_at],
  );
  assert.deepEqual(
    issued.data.tickets,
    tickets.map(({ number, code, issued_at }) => ({ number, code, issued_at })),
  );

  assert.deepEqual((await org.owner.refusal(CONFIRM, order)).details, { status: 'paid' });
  assert.equal((await org.owner.refusal(CANCEL, order)).code, 'invalid_state');
});

test('cancelling frees the numbers', async () => {
  const order = await org.reserve({ numbers: [5, 6] });
  await org.owner.run(CANCEL, order);
  const [, cancelled] = await eventsOf(order);
  assert.deepEqual([cancelled.type, cancelled.data.order.status], ['order.cancelled', 'cancelled']);
  assert.equal(
    cancelled.data.order.cancelled_at,
    (await org.api.read(`/v1/orders/${order.id}`)).cancelled_at,
  );
  await org.reserve({ numbers: [6, 5] });
});

test('a hold expires by itself and frees its numbers; a longer one stays', async () => {
  const order = await org.reserve({ numbers: [77] });
  const longer = await org.reserve({}, { raffleId: await org.openRaffle({ holdMinutes: 60 }) });
  kermes.clock.advance(15 * MINUTE);
  await eventually(async () => (await org.api.read(`/v1/orders/${order.id}`)).status === 'expired');
  assert.deepEqual(
    (await eventsOf(order)).map(({ type }) => type),
    ['order.created', 'order.expired'],
  );
  assert.equal((await org.api.read(`/v1/orders/${longer.id}`)).status, 'pending');
  await org.reserve({ numbers: [77] });
});

test('orders are filtered by status, raffle and time, with both ends included', async () => {
  const own = await kermes.newOrganization();
  const raffleId = await own.openRaffle({ holdMinutes: 10_000 });
  const day = new Date(kermes.clock.now() + 2 * 86_400_000).toISOString().slice(0, 10);
  const elsewhere = await own.buy();
  kermes.clock.set(`${day}T00:00:00.000Z`);
  const first = await own.reserve({}, { raffleId });
  kermes.clock.set(`${day}T23:59:59.999Z`);
  const last = await own.reserve({}, { raffleId });
  kermes.clock.advance(1);
  await own.owner.run(CONFIRM, first);

  const matches = async (query, orders) =>
    assert.deepEqual(
      (await own.api.read(`/v1/orders?${query}`)).map(({ id }) => id),
      orders.map(({ id }) => id),
      query,
    );
  await matches('status=paid', [first, elsewhere]);
  await matches(`raffle_id=${raffleId}&status=pending`, [last]);
  await matches(`created_from=${day}&created_to=${day}`, [last, first]);
  await matches(`created_to=${first.created_at}`, [first, elsewhere]);
  await matches(`created_from=${day}T17:59:59.999-06:00`, [last]);
  await matches(`updated_since=${new Date(kermes.clock.now()).toISOString()}`, [first]);
});
