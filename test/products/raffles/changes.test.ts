import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { test } from 'node:test';
import { Client } from '../../support/client.ts';
import { bootKermes } from '../../support/kermes.ts';
import { phoneOf } from '../../support/organization.ts';

const kermes = await bootKermes();
const org = await kermes.newOrganization();
const visitor = new Client(kermes.url);

const AS_BUYER = `mutation ($input: ReserveNumbersInput!) {
  reserveAsBuyer(input: $input) { code numbers raffle { title } paymentInstructions { reference } } }`;
const AS_SELLER = `mutation ($input: ReserveNumbersInput!) {
  reserveNumbers(input: $input) { order { id code paymentInstructions { reference } } } }`;

function inputFor(raffleId, index = 0) {
  const buyer = { buyerName: 'Ana Compradora', buyerPhone: phoneOf(index), whatsappConsent: false };
  return { ...buyer, ageConfirmed: true, raffleId, quantity: 1, idempotencyKey: randomUUID() };
}

async function sendUnderKey(client, key, query, variables, headers = {}) {
  const request = { body: { query, variables }, headers: { 'idempotency-key': key, ...headers } };
  return (await client.request('POST', '/graphql', request)).body;
}

async function commitsOf(raffleId) {
  const rows = await kermes.sql('select distinct xmin::text from orders where raffle_id = $1', [
    raffleId,
  ]);
  return rows.length;
}

test('reservations share commits, unless an audit entry or a key must commit with them', async () => {
  const count = 20;
  async function commitsWhenSent(send) {
    const raffleId = await org.openRaffle();
    const inputs = Array.from({ length: count }, (_, index) => inputFor(raffleId, index));
    for (const { errors } of await Promise.all(inputs.map((input) => send({ input }))))
      assert.equal(errors, undefined);
    return commitsOf(raffleId);
  }

  assert.ok((await commitsWhenSent((given) => visitor.graphql(AS_BUYER, given))) < count);
  assert.ok((await commitsWhenSent((given) => org.api.graphql(AS_SELLER, given))) < count);
  assert.equal(await commitsWhenSent((given) => org.owner.graphql(AS_SELLER, given)), count);
  assert.equal(
    await commitsWhenSent((given) => sendUnderKey(visitor, randomUUID(), AS_BUYER, given)),
    count,
  );
});

test("a buyer's reservation is replayed from a result that says nothing of the buyer", async () => {
  const [key, input] = [randomUUID(), inputFor(org.raffleId)];
  const first = await sendUnderKey(visitor, key, AS_BUYER, { input });
  assert.equal(first.errors, undefined);
  assert.deepEqual(await sendUnderKey(visitor, key, AS_BUYER, { input }), first);

  const rows = await kermes.sql(
    'select id, sealed_result from keyed_requests where owner = $1 and sealed_result is not null',
    [org.id],
  );
  const stored = rows
    .map((row) => kermes.services.keyring.unseal(row.sealed_result, row.id))
    .join();
  assert.ok(stored.includes(first.data.reserveAsBuyer.code));
  assert.ok(!stored.includes(input.buyerName) && !stored.includes(input.buyerPhone));
});

test('confirming many orders is replayed with its refusals worded, and audited once', async () => {
  const { code } = await org.reserve();
  const query = `mutation ($ids: [ID!]!) { confirmPayments(orderIds: $ids) {
    order { status tickets { number } } errorCode errorMessage } }`;
  const key = randomUUID();
  const confirm = () =>
    sendUnderKey(org.owner, key, query, { ids: [code, 'UNKNOWN1'] }, { 'accept-language': 'pt' });

  const first = await confirm();
  const [paid, refused] = first.data.confirmPayments;
  assert.deepEqual([paid.order.status, refused.errorCode], ['PAID', 'not_found']);
  assert.match(refused.errorMessage, /não/i);
  assert.deepEqual(await confirm(), first);
  assert.deepEqual(
    await kermes.sql("select subject_name from audit_entries where action = 'confirmPayments'"),
    [{ subject_name: code }],
  );
});

test('the audit log names a raffle by its title and an order by its code', async () => {
  const raffleId = await org.openRaffle({ title: 'Cesta' });
  const { order } = await org.owner.run(AS_SELLER, { input: inputFor(raffleId) });
  await org.do('cancelOrder', order.id);

  const entries = await kermes.sql(
    'select action, subject_type, subject_name from audit_entries where subject_id = any($1) order by id',
    [[raffleId, order.id]],
  );
  assert.deepEqual(entries.map(Object.values), [
    ['createRaffle', 'Raffle', 'Cesta'],
    ['publishRaffle', 'Raffle', 'Cesta'],
    ['reserveNumbers', 'Order', order.code],
    ['cancelOrder', 'Order', order.code],
  ]);
});
