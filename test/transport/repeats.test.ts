import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { test } from 'node:test';
import { DAY } from '../../src/kernel/clock.ts';
import { Client } from '../support/client.ts';
import { bootKermes } from '../support/kermes.ts';
import { CONFIRM, CREATE_KEY, CREATE_RAFFLE, RAFFLE, SIGN_IN } from '../support/organization.ts';
import { School } from '../support/school.ts';
import { tally, times } from '../support/waiting.ts';

const kermes = await bootKermes();
const org = await kermes.newOrganization();
const school = new School(org);
const { studentId } = await school.enrol();

const keyed = (client = org.owner, key = randomUUID()) => client.with({ 'idempotency-key': key });
const rowsOf = async (table) => (await kermes.sql(`select count(*)::int from ${table}`))[0].count;

async function rowsAdded(table, work) {
  const before = await rowsOf(table);
  await work();
  return (await rowsOf(table)) - before;
}

const paidInvoice = await school.issue({ studentId });
await school.pay(paidInvoice);
const wallet = await org.lottery.write('/wallets', { name: 'Pool' });

const ACTIONS = {
  raffles: [CREATE_RAFFLE, { input: RAFFLE }],
  invoices: [
    'mutation ($input: CreateInvoiceInput!) { createInvoice(input: $input) { invoice { id code } } }',
    { input: { studentId, amountCents: 5000, dueDate: '2099-03-10', kind: 'OTHER' } },
  ],
  money_movements: [
    'mutation ($id: ID!) { refundInvoice(id: $id, amountCents: 100) { invoice { refundedCents } } }',
    { id: paidInvoice },
  ],
  lottery_games: [
    'mutation ($input: CreateGameInput!) { createGame(input: $input) { game { id numbers } } }',
    { input: { walletId: wallet.id, lottery: 'quina', numbers: [1, 2, 3, 4, 5] } },
  ],
  support_tickets: [
    `mutation { openSupportTicket(input: { category: OTHER, subject: "Help", message: "Please" }) {
      ticket { id number } } }`,
  ],
};

for (const [table, operation] of Object.entries(ACTIONS)) {
  test(`twelve requests at once add one row to ${table} under a key, and twelve without`, async () => {
    const send = (client) => times(12, () => client.run(...operation));
    const audited = await rowsOf('audit_entries');
    let replies;
    assert.equal(await rowsAdded(table, async () => (replies = await send(keyed()))), 1);
    assert.equal(new Set(replies.map((reply) => JSON.stringify(reply))).size, 1);
    assert.equal(await rowsOf('audit_entries'), audited + 1);
    assert.equal(await rowsAdded(table, () => send(org.owner)), 12);
  });
}

test('a repeat gets the first result, though the order has moved on and JSON keys have moved', async () => {
  const { id } = await org.reserve();
  const client = keyed();
  const first = await client.run(CONFIRM, { id });
  await org.do('refundOrder', id);
  assert.deepEqual(await client.run(CONFIRM, { id }), first);
  assert.equal(first.order.status, 'PAID');

  const creator = keyed();
  const reversed = Object.fromEntries(Object.entries(RAFFLE).toReversed());
  assert.deepEqual(
    await creator.run(CREATE_RAFFLE, { input: reversed }),
    await creator.run(CREATE_RAFFLE, { input: RAFFLE }),
  );
});

test('a repeat is the same before and after its operation is compiled', async () => {
  const client = keyed();
  const first = await client.run(CREATE_RAFFLE, { input: RAFFLE });
  for (let count = 0; count < 120; count++) {
    assert.deepEqual(await client.run(CREATE_RAFFLE, { input: RAFFLE }), first);
  }
});

test("another request under a key is refused, and another organization's key is its own", async () => {
  const key = randomUUID();
  const first = await keyed(org.owner, key).run(CREATE_RAFFLE, { input: RAFFLE });
  const others = [
    [org.owner, CREATE_RAFFLE, { input: { ...RAFFLE, title: 'Otra' } }],
    [org.owner, ...ACTIONS.invoices],
    [await org.addMember('STAFF'), CREATE_RAFFLE, { input: RAFFLE }],
  ];
  for (const [client, ...operation] of others) {
    assert.equal((await keyed(client, key).refusal(...operation)).code, 'idempotency_key_reused');
  }
  const { owner } = await kermes.newOrganization();
  assert.notDeepEqual(await keyed(owner, key).run(CREATE_RAFFLE, { input: RAFFLE }), first);
});

test('a refusal leaves its key free, and a malformed key is refused by name', async () => {
  const client = keyed();
  const refused = await client.refusal(CREATE_RAFFLE, { input: { ...RAFFLE, title: '' } });
  assert.equal(refused.code, 'validation_failed');
  await client.run(CREATE_RAFFLE, { input: RAFFLE });

  const { details } = await keyed(org.owner, 'two words').refusal(CREATE_RAFFLE, { input: RAFFLE });
  assert.deepEqual(Object.keys(details.fields), ['Idempotency-Key']);
});

test('each mutation of one operation acts once', async () => {
  const twice = `mutation ($input: CreateRaffleInput!) {
    a: createRaffle(input: $input) { raffle { id } } b: createRaffle(input: $input) { raffle { id } } }`;
  const client = keyed();
  const send = () => times(3, () => client.run(twice, { input: RAFFLE }));
  assert.equal(await rowsAdded('raffles', send), 2);
});

test('a secret is shown once and never stored', async () => {
  const client = keyed();
  const input = { name: 'ERP', scopes: ['orders:read'] };
  const replies = await times(4, () => client.graphql(CREATE_KEY, { input }));
  assert.deepEqual(tally(replies.map(({ code }) => code ?? 'shown')), { shown: 1, conflict: 3 });
  const [latest] = await kermes.sql(
    'select * from keyed_requests order by expires_at desc limit 1',
  );
  assert.equal(latest.sealed_result, null);
});

test('a repeat passes the guard again', async () => {
  const member = await org.addMember('STAFF');
  const client = keyed(member);
  await client.run(CREATE_RAFFLE, { input: RAFFLE });
  await kermes.sql("update members set role = 'viewer' where user_id = $1", [member.userId]);
  assert.equal((await client.refusal(CREATE_RAFFLE, { input: RAFFLE })).code, 'forbidden');
});

test('a changed password answers its repeat, and a repeated sign-in gets a cookie', async () => {
  const member = await org.addMember('VIEWER');
  const change = `mutation { changePassword(input: {
    currentPassword: "a long password", newPassword: "another long password" }) { user { id } } }`;
  const client = keyed(member);
  assert.deepEqual(await client.run(change), await client.run(change));

  const key = randomUUID();
  for (const visitor of [new Client(kermes.url), new Client(kermes.url)]) {
    const browser = keyed(visitor, key);
    await browser.run(SIGN_IN, {
      input: { email: member.email, password: 'another long password' },
    });
    assert.equal((await browser.run('{ viewer { role } }')).role, 'VIEWER');
  }
});

test('a change whose audit entry cannot be written does not happen', async () => {
  const client = keyed();
  await kermes.sql('alter table audit_entries add constraint broken check (false) not valid');
  const refuse = async () =>
    assert.equal((await client.refusal(CREATE_RAFFLE, { input: RAFFLE })).code, 'internal_error');
  assert.equal(await rowsAdded('raffles', refuse), 0);
  await kermes.sql('alter table audit_entries drop constraint broken');
  assert.equal(await rowsAdded('raffles', () => client.run(CREATE_RAFFLE, { input: RAFFLE })), 1);
});

test('keys are kept for a day, and then pruned', async () => {
  const kept = await rowsOf('keyed_requests');
  kermes.clock.advance(DAY - 600_000);
  await kermes.runJob('prune-keyed-requests');
  assert.equal(await rowsOf('keyed_requests'), kept);
  kermes.clock.advance(600_000);
  await kermes.runJob('prune-keyed-requests');
  assert.deepEqual([kept > 0, await rowsOf('keyed_requests')], [true, 0]);
});
