import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bootKermes } from '../../support/kermes.ts';

const kermes = await bootKermes();
const [org, other] = [await kermes.newOrganization(), await kermes.newOrganization()];

const paid = await org.buy({ numbers: [7, 999, 1000, 5000] });
const secondRaffle = { raffleId: await org.openRaffle() };
const pending = await org.reserve({ numbers: [7] }, secondRaffle);
await org.reserve({ numbers: [8] });
const cancelledRaffle = { raffleId: await org.openRaffle() };
await org.buy({ numbers: [1] }, cancelledRaffle);
await org.do('cancelRaffle', cancelledRaffle.raffleId);
const foreign = await other.reserve({ numbers: [7] });

test("a search by number or code finds the organization's own orders, newest first", async () => {
  async function search(text, raffleId) {
    const query =
      'query ($text: String!, $raffleId: ID) { searchOrders(text: $text, raffleId: $raffleId) { code } }';
    return (await org.owner.run(query, { text, raffleId })).map(({ code }) => code);
  }
  assert.deepEqual(await search('0007'), [pending.code, paid.code]);
  assert.deepEqual(await search('7', org.raffleId), [paid.code]);
  assert.deepEqual(await search(paid.code.toLowerCase()), [paid.code]);
  assert.deepEqual(await search(foreign.code), []);
});

test('the map counts taken numbers by block, and lists the sold ones of a window', async () => {
  const density = 'query ($raffleId: ID!) { numberDensity(raffleId: $raffleId) { takenPerBlock } }';
  const sold =
    'query ($raffleId: ID!, $from: Int!) { soldNumbers(raffleId: $raffleId, from: $from) }';
  const { raffleId } = org;
  assert.deepEqual(await org.owner.run(density, { raffleId }), { takenPerBlock: [4, 1, 0] });
  assert.deepEqual(await org.owner.run(sold, { raffleId, from: 0 }), [7, 999]);
  assert.deepEqual(await org.owner.run(sold, { raffleId, from: 2 ** 31 - 1 }), []);
});

test('what waits for staff is counted for their organization alone', async () => {
  assert.deepEqual(
    await org.owner.run('{ raffleAttention { pendingOrders refundsOwed openSupportTickets } }'),
    { pendingOrders: 2, refundsOwed: 1, openSupportTickets: 0 },
  );
});
