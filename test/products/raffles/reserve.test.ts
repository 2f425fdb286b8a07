import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HOUR, MINUTE, toInstant } from '../../../src/kernel/clock.ts';
import { assertError } from '../../support/client.ts';
import { bootKermes } from '../../support/kermes.ts';
import { BUYER, CANCEL, CREATE_RAFFLE, RAFFLE } from '../../support/organization.ts';

const kermes = await bootKermes();
const org = await kermes.newOrganization();
const problemsOf = async (fields, options = {}) =>
  assertError(await org.tryReserve(fields, options), 422, 'validation_failed').fields;

test('the documented body reserves random numbers', async () => {
  const order = await org.reserve({ quantity: 3, external_ref: 'erp-17' });
  assert.match(order.code, /^[A-Z0-9]{8}$/);
  assert.deepEqual(
    [order.status, order.qty, order.total_cents, order.currency, order.channel, order.external_ref],
    ['pending', 3, 15_000, 'MXN', 'api', 'erp-17'],
  );
  assert.equal(new Set(order.numbers).size, 3);
  assert.equal(Date.parse(order.expires_at) - Date.parse(order.created_at), 15 * MINUTE);

  const { payment_instructions, ...stored } = order;
  assert.deepEqual(
    [payment_instructions.amount_cents, payment_instructions.reference],
    [15_000, order.code],
  );
  assert.deepEqual(await org.api.read(`/v1/orders/${order.id}`), stored);
  assert.deepEqual(await org.api.read(`/v1/orders/${order.code.toLowerCase()}`), stored);
});

test('chosen numbers are all reserved or none', async () => {
  const raffleId = await org.openRaffle({ numberCount: 10, firstNumber: 1 });
  assert.deepEqual((await org.reserve({ numbers: [10, 2, 3] }, { raffleId })).numbers, [2, 3, 10]);
  assert.deepEqual(
    assertError(
      await org.tryReserve({ numbers: [1, 3, 10] }, { raffleId }),
      409,
      'numbers_unavailable',
    ),
    { numbers: [3, 10] },
  );
  assert.deepEqual(
    assertError(await org.tryReserve({ quantity: 8 }, { raffleId }), 409, 'numbers_unavailable'),
    { available: 7 },
  );
  assert.match((await problemsOf({ numbers: [0] }, { raffleId })).numbers, /from 1 to 10/);
  assert.deepEqual(
    (await org.reserve({ quantity: 7 }, { raffleId })).numbers,
    [1, 4, 5, 6, 7, 8, 9],
  );
});

test('a bad body names its fields and reserves nothing', async () => {
  const raffleId = await org.openRaffle({ maxPerOrder: 5 });
  const cases = [
    ['age_confirmed', { age_confirmed: false }],
    ['whatsapp_consent', { whatsapp_consent: undefined }],
    ['whatsapp_consent', { whatsapp_consent: 'yes' }],
    ['buyer_name', { buyer_name: '  ' }],
    ['buyer_name', { buyer_name: 'Ana\u0000' }],
    ['buyer_name', { buyer_name: 'Ana \ud83d' }],
    ['buyer_name', { buyer_name: null }],
    ['buyer_email', { buyer_email: 'ana' }],
    ['buyer_phone', { buyer_phone: '123' }],
    ['quantity', { quantity: 0 }],
    ['quantity', { quantity: 6 }],
    ['quantity', { quantity: '2' }],
    ['quantity', { quantity: undefined }],
    ['quantity', { quantity: 1, numbers: [1] }],
    ['numbers', { numbers: [1, 1] }],
    ['numbers', { numbers: [] }],
    ['numbers', { numbers: [1.5] }],
    ['numbers', { numbers: 5 }],
    ['status', { status: 'paid' }],
  ];
  for (const [field, body] of cases) {
    assert.deepEqual(
      Object.keys(await problemsOf(body, { raffleId })),
      [field],
      JSON.stringify(body),
    );
  }
  assert.deepEqual(Object.keys(await problemsOf({}, { raffleId, key: 'short' })), [
    'Idempotency-Key',
  ]);
  assert.equal((await org.api.read(`/v1/raffles/${raffleId}/availability`)).reserved, 0);
});

test('emoji, markup, quotes and formulas in a name stay text', async () => {
  for (const name of [
    'Ana 🎟️ Lima',
    '<script>alert(1)</script>',
    '=1+1',
    'O\'Brien \\ ? $1 "x"; --',
  ]) {
    const { id } = await org.reserve({ buyer_name: name });
    assert.equal((await org.api.read(`/v1/orders/${id}?include=buyer_pii`)).buyer.name, name);
  }
});

test("a buyer's limit counts every spelling of their phone, and frees up again", async () => {
  const spellings = {
    MXN: ['981 123 4567', '+52 1 981 123 4567', '044 981 123 4567'],
    BRL: ['(31) 98765-4321', '031987654321', '+55 31 8765-4321'],
  };
  for (const [currency, [first, second, third]] of Object.entries(spellings)) {
    const raffleId = await org.openRaffle({ currency, maxPerBuyer: 2 });
    await org.buy({ buyer_phone: first }, { raffleId });
    const held = await org.reserve({ buyer_phone: second }, { raffleId });
    assert.match(
      (await problemsOf({ buyer_phone: third }, { raffleId })).quantity,
      /limit of 2 for each buyer/,
    );
    await org.owner.run(CANCEL, held);
    await org.reserve({ buyer_phone: third }, { raffleId });
  }
});

test('a later order neither overwrites nor reveals what an earlier one gave', async () => {
  const first = await org.reserve({
    buyer_phone: '9815550000',
    buyer_name: 'Primera Persona',
    buyer_email: 'first@example.com',
  });
  const second = await org.reserve({
    buyer_phone: '+529815550000',
    buyer_name: 'Otra Gente',
    buyer_email: undefined,
  });
  const buyerOf = async ({ id }) =>
    (await org.api.read(`/v1/orders/${id}?include=buyer_pii`)).buyer;
  assert.deepEqual(await buyerOf(first), {
    name: 'Primera Persona',
    email: 'first@example.com',
    phone: '+529815550000',
  });
  assert.deepEqual(await buyerOf(second), {
    name: 'Otra Gente',
    email: null,
    phone: '+529815550000',
  });
});

test('an idempotency key stands for the whole request, and belongs to the tenant', async () => {
  const raffleId = await org.openRaffle();
  const key = 'pedido-0001';
  const order = await org.reserve({ quantity: 2 }, { raffleId, key });

  const reordered = Object.fromEntries(Object.entries({ ...BUYER, quantity: 2 }).toReversed());
  const otherKey = await org.createKey(['orders:write']);
  const replay = await otherKey.request('POST', `/v1/raffles/${raffleId}/orders`, {
    body: reordered,
    headers: { 'idempotency-key': key },
  });
  assert.deepEqual(
    [replay.status, replay.headers.get('idempotent-replayed'), replay.body.data],
    [200, 'true', order],
  );

  assertError(
    await org.tryReserve({ quantity: 3 }, { raffleId, key }),
    422,
    'idempotency_key_reused',
  );
  assertError(await org.tryReserve({ quantity: 2 }, { key }), 422, 'idempotency_key_reused');
  await (await kermes.newOrganization()).reserve({}, { key });

  await org.owner.run('mutation ($id: ID!) { closeRaffle(id: $id) { raffle { id } } }', {
    id: raffleId,
  });
  const afterClosing = await org.tryReserve({ quantity: 2 }, { raffleId, key });
  assert.deepEqual([afterClosing.status, afterClosing.body.data.id], [200, order.id]);
});

test('only an open raffle sells, and no hold outlasts its closing time', async () => {
  const { raffle } = await org.owner.run(CREATE_RAFFLE, { input: RAFFLE });
  assertError(await org.tryReserve({}, { raffleId: raffle.id }), 409, 'raffle_not_open');

  const closesAt = toInstant(kermes.clock.now() + HOUR);
  const raffleId = await org.openRaffle({ closesAt, holdMinutes: 600 });
  assert.equal((await org.reserve({}, { raffleId })).expires_at, closesAt);
  kermes.clock.advance(HOUR);
  assertError(await org.tryReserve({}, { raffleId }), 409, 'raffle_not_open');
  await kermes.runJob('raffle-deadlines');
  assert.equal((await org.api.read(`/v1/raffles/${raffleId}`)).status, 'closed');
});
