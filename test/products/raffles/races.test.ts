import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MINUTE } from '../../../src/kernel/clock.ts';
import { Statements } from '../../../src/kernel/database/statements.ts';
import { Client } from '../../support/client.ts';
import { bootKermes } from '../../support/kermes.ts';
import { CANCEL, CONFIRM, phoneOf } from '../../support/organization.ts';
import { serverProcess } from '../../support/processes.ts';
import { tally, times } from '../../support/waiting.ts';

const kermes = await bootKermes();
const org = await kermes.newOrganization();
const servers = await times(2, () => serverProcess(kermes.settings, ['--role', 'api']));
const apis = servers.map(({ url }) => Client.withKey(url, org.demo.api_key));
const statuses = (replies) => tally(replies.map(({ status }) => status));

async function eventTypesOf(orderId) {
  const rows = await kermes.sql(
    "select type from events where body::json #>> '{data,order,id}' = $1 order by id",
    [orderId],
  );
  return rows.map(({ type }) => type);
}

test('200 buyers race for 100 numbers through two processes: 100 sold, none twice', async () => {
  const raffleId = await org.openRaffle({ numberCount: 100 });
  const replies = await times(200, (index) =>
    org.tryReserve({ buyer_phone: phoneOf(index) }, { raffleId, api: apis[index % 2] }),
  );
  assert.deepEqual(statuses(replies), { 201: 100, 409: 100 });

  const orders = replies.flatMap(({ body }) => body.data ?? []);
  await Promise.all(orders.map((order) => org.owner.run(CONFIRM, order)));
  const tickets = await org.api.read(`/v1/raffles/${raffleId}/tickets`);
  assert.deepEqual(
    tickets.map(({ number }) => number),
    [...Array(100).keys()],
  );
  assert.equal((await org.api.read(`/v1/raffles/${raffleId}/availability`)).sold, 100);
});

test('overlapping sets in opposite order have one holder and no deadlock', async () => {
  const raffleId = await org.openRaffle();
  const replies = await times(60, (index) => {
    const pair = Math.floor(index / 2) * 10;
    const numbers = index % 2 ? [pair, pair + 1, pair + 2] : [pair + 3, pair + 2, pair + 1];
    return org.tryReserve({ numbers }, { raffleId, api: apis[index % 2] });
  });
  assert.deepEqual(statuses(replies), { 201: 30, 409: 30 });
});

test('50 concurrent requests with one idempotency key make one order and one event', async () => {
  const replies = await times(50, (index) =>
    org.tryReserve({ quantity: 2 }, { key: 'all-at-once', api: apis[index % 2] }),
  );
  assert.deepEqual(statuses(replies), { 200: 49, 201: 1 });
  const ids = [...new Set(replies.map(({ body }) => body.data.id))];
  assert.equal(ids.length, 1);
  assert.deepEqual(await eventTypesOf(ids[0]), ['order.created']);
});

test('one key racing on two raffles makes one order', async () => {
  const raffleIds = [await org.openRaffle(), await org.openRaffle()];
  for (let round = 0; round < 10; round++) {
    const replies = await times(2, (index) =>
      org.tryReserve(
        {},
        { raffleId: raffleIds[index], key: `two-raffles-${round}`, api: apis[index] },
      ),
    );
    assert.deepEqual(statuses(replies), { 201: 1, 422: 1 });
  }
});

test("a buyer's limit holds under concurrency", async () => {
  const raffleId = await org.openRaffle({ maxPerBuyer: 5 });
  assert.deepEqual(
    statuses(await times(30, (index) => org.tryReserve({}, { raffleId, api: apis[index % 2] }))),
    { 201: 5, 422: 25 },
  );
});

/** Confirms, cancels and expires ten orders at once. Returns each one's events after creation. */
async function raceToSettle() {
  const raffleId = await org.openRaffle();
  const orders = await times(10, () => org.reserve({ quantity: 2 }, { raffleId }));
  kermes.clock.advance(15 * MINUTE);
  const attempts = orders.flatMap((order) =>
    [CONFIRM, CANCEL, CONFIRM].map((mutation) => org.owner.graphql(mutation, order)),
  );
  const expiry = attempts[5].then(() => kermes.runJob('raffle-deadlines'));
  const replies = await Promise.all(attempts);
  await expiry;
  const outcomes = await Promise.all(
    orders.map(async ({ id }) => (await eventTypesOf(id)).slice(1).join()),
  );
  const isClean = (outcome) =>
    ['payment.confirmed,ticket.issued', 'order.cancelled', 'order.expired'].includes(outcome);
  return {
    raffleId,
    outcomes,
    sound:
      outcomes.every(isClean) && replies.every(({ code }) => !code || code === 'invalid_state'),
  };
}

test('confirmation racing with itself, cancellation and expiry has one outcome', async () => {
  const { raffleId, outcomes, sound } = await raceToSettle();
  assert.ok(sound, outcomes.join(' | '));
  const paid = outcomes.filter((outcome) => outcome.startsWith('payment')).length;
  const { sold, reserved } = await org.api.read(`/v1/raffles/${raffleId}/availability`);
  assert.deepEqual([sold, reserved], [2 * paid, 0]);
  assert.equal((await org.api.read(`/v1/raffles/${raffleId}/tickets`)).length, 2 * paid);
});

test("that race is real: without the raffle's lock it goes wrong", async (t) => {
  const { prepared } = Statements.prototype;
  t.mock.method(Statements.prototype, 'prepared', function ({ text, values }) {
    return prepared.call(this, { text: text.replace(/for no key update$/, ''), values });
  });
  assert.equal((await raceToSettle()).sound, false);
});
