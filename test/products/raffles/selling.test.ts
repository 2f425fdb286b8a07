import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MINUTE } from '../../../src/kernel/clock.ts';
import { assertError } from '../../support/client.ts';
import { bootKermes } from '../../support/kermes.ts';
import { assertWebhookDocumented } from '../../support/openapi.ts';
import { byId, CONFIRM } from '../../support/organization.ts';
import { times } from '../../support/waiting.ts';

const kermes = await bootKermes();
const org = await kermes.newOrganization();
const UPDATE =
  'mutation ($input: UpdateRaffleInput!) { updateRaffle(input: $input) { raffle { padding imageUrl } } }';
const SETTINGS =
  'mutation ($details: PaymentDetailsInput) { updateTenant(input: { paymentDetails: $details }) { tenant { id } } }';
const LATE =
  'mutation ($id: ID!) { acceptLatePayment(input: { orderId: $id }) { order { status } refundOwed { id reason } } }';
const OWED =
  'query ($id: ID) { refundsOwed(raffleId: $id, include: [BUYER_PII]) { nodes { id reason amountCents order { buyer { phone } } } } }';

const netOf = async (raffleId) =>
  (await org.api.read(`/v1/sales?raffle_id=${raffleId}`)).map((sum) => [
    sum.gross_cents,
    sum.refunded_cents,
    sum.net_cents,
  ])[0];
const ticketsOf = async (raffleId) =>
  (await org.api.read(`/v1/raffles/${raffleId}/tickets`)).map(({ number }) => number);

async function letHoldsLapse() {
  kermes.clock.advance(15 * MINUTE);
  await kermes.runJob('raffle-deadlines');
}

test('a reservation says how to pay: SPEI in pesos, Pix in reais', async () => {
  const spei = { clabe: '002 010 07777777777 1', beneficiary: 'Escuela' };
  const pix = {
    key: '529.982.247-25',
    name: 'Associação de Pais e Mestres do Bairro',
    city: 'São João del-Rei',
  };
  const refused = await org.owner.refusal(SETTINGS, {
    details: { spei: { ...spei, clabe: '002010077777777772' } },
  });
  assert.deepEqual(Object.keys(refused.details.fields), ['paymentDetails.spei.clabe']);
  await org.owner.run(SETTINGS, { details: { spei, pix, note: 'Gracias' } });

  const { payment_instructions: pesos } = await org.reserve(
    {},
    { raffleId: await org.openRaffle() },
  );
  assert.deepEqual(
    [pesos.spei.clabe, pesos.pix_code, pesos.note],
    ['002010077777777771', null, 'Gracias'],
  );
  assert.match(pesos.order_url, new RegExp(`^${kermes.url}/o/[\\w-]{54}$`));

  const order = await org.reserve(
    { quantity: 3, buyer_phone: '31987654321' },
    { raffleId: await org.openRaffle({ currency: 'BRL', priceCents: 1010 }) },
  );
  assert.match(
    order.payment_instructions.pix_code,
    new RegExp(
      `540530\\.30.*5925Associacao de Pais e Mest6015Sao Joao del-Re62120508${order.code}6304`,
    ),
  );
  const reader = await org.createKey(['orders:read']);
  assert.equal(
    (await reader.refusal('{ orders { nodes { paymentInstructions { orderUrl } } } }')).code,
    'insufficient_scope',
  );
});

test('an order pays the cheapest mix of bundles', async () => {
  const raffleId = await org.openRaffle({
    priceCents: 1000,
    bundles: [
      { quantity: 5, priceCents: 4000 },
      { quantity: 3, priceCents: 2400 },
    ],
  });
  const totals = await Promise.all(
    [1, 3, 4, 6, 8].map(
      async (quantity) => (await org.reserve({ quantity }, { raffleId })).total_cents,
    ),
  );
  assert.deepEqual(totals, [1000, 2400, 3400, 4800, 6400]);
});

test('size, price and rule can change until the first order, and the rest until closing', async () => {
  const id = await org.openRaffle();
  assert.equal(
    (await org.owner.run(UPDATE, { input: { id, numberCount: 50_000, priceCents: 100 } })).raffle
      .padding,
    5,
  );
  assert.equal((await org.reserve({ numbers: [49_999] }, { raffleId: id })).total_cents, 100);
  const frozen = await org.owner.refusal(UPDATE, {
    input: { id, numberCount: 100, priceCents: 1, drawRule: { method: 'NATIONAL_LOTTERY' } },
  });
  assert.deepEqual(Object.keys(frozen.details.fields), ['priceCents', 'numberCount', 'drawRule']);
  await org.owner.run(UPDATE, {
    input: {
      id,
      title: 'New title',
      priceCents: 100,
      drawRule: { method: 'VERIFIABLE_RANDOM' },
      permitNumber: '20270001PS00',
    },
  });
  await org.do('closeRaffle', id);
  assert.equal(
    (await org.owner.refusal(UPDATE, { input: { id, prizes: [{ title: 'Less' }] } })).code,
    'invalid_state',
  );
});

test('an image is public once it is in use, and only a real image can be', async () => {
  const png = Buffer.from(
    'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
    'base64',
  );
  const { raffle } = await org.owner.run(UPDATE, {
    input: { id: org.raffleId, imageId: await org.upload(png) },
  });
  const served = await fetch(raffle.imageUrl);
  assert.deepEqual(
    [served.headers.get('content-type'), Buffer.from(await served.arrayBuffer())],
    ['image/png', png],
  );

  const svg = await org.upload('<svg onload="alert(1)"/>');
  assert.ok(
    (await org.owner.refusal(UPDATE, { input: { id: org.raffleId, imageId: svg } })).details.fields
      .imageId,
  );
  assertError(await org.api.get(`/images/${svg}`), 404, 'not_found');
  assertError(await org.api.request('PUT', '/uploads/forged', { body: 'x' }), 422, 'invalid_token');
});

test('a paused raffle takes payments but no orders', async () => {
  const raffleId = await org.openRaffle();
  const order = await org.reserve({}, { raffleId });
  await org.do('pauseRaffle', raffleId);
  assert.deepEqual(assertError(await org.tryReserve({}, { raffleId }), 409, 'raffle_not_open'), {
    status: 'paused',
  });
  await org.owner.run(CONFIRM, order);
  await org.do('resumeRaffle', raffleId);
  await org.reserve({}, { raffleId });
});

test('confirming in bulk pays each order once, and says why for the others', async () => {
  const raffleId = await org.openRaffle();
  const [first, second, paid] = [
    await org.reserve({}, { raffleId }),
    await org.reserve(),
    await org.buy({}, { raffleId }),
  ];
  const outcomes = await org.owner.run(
    'mutation ($ids: [ID!]!) { confirmPayments(orderIds: $ids) { order { status } errorCode } }',
    {
      ids: [first.id, first.code, second.id, paid.id, 'NOPE'],
    },
  );
  assert.deepEqual(
    outcomes.map(({ order, errorCode }) => order?.status ?? errorCode),
    ['PAID', 'PAID', 'PAID', 'invalid_state', 'not_found'],
  );
  assert.deepEqual(await netOf(raffleId), [5000, 0, 5000]);
});

test('a cash sale is paid at once, and once', async () => {
  const raffleId = await org.openRaffle();
  const input = {
    raffleId,
    idempotencyKey: 'door-sale-1',
    buyerName: 'Luis',
    buyerPhone: '9811112222',
    whatsappConsent: false,
    ageConfirmed: true,
    numbers: [4],
  };
  const sell = () =>
    org.owner.run(
      'mutation ($input: ReserveNumbersInput!) { recordCashSale(input: $input) { order { status channel movements { method } } } }',
      { input },
    );
  for (const { order } of await times(3, sell))
    assert.deepEqual(order, {
      status: 'PAID',
      channel: 'DASHBOARD',
      movements: [{ method: 'CASH' }],
    });
  assert.deepEqual(await ticketsOf(raffleId), [4]);
});

test('an extended hold outlasts the others', async () => {
  const [kept, lost] = await times(2, () => org.reserve());
  await org.owner.run(
    'mutation ($id: ID!) { extendHold(id: $id, minutes: 30) { order { id } } }',
    kept,
  );
  await letHoldsLapse();
  assert.deepEqual([await org.statusOf(kept), await org.statusOf(lost)], ['pending', 'expired']);
});

test('a late payment revives the order if it can, and is owed back if not', async () => {
  const raffleId = await org.openRaffle();
  const [free, taken, closed] = await times(3, (index) =>
    org.reserve({ numbers: [index, index + 10] }, { raffleId }),
  );
  await letHoldsLapse();
  await org.buy({ numbers: [11] }, { raffleId });

  assert.deepEqual(await org.owner.run(LATE, free), {
    order: { status: 'PAID' },
    refundOwed: null,
  });
  const { order, refundOwed } = await org.owner.run(LATE, taken);
  assert.deepEqual([order.status, refundOwed.reason], ['EXPIRED', 'LATE_PAYMENT']);
  assert.equal((await org.owner.refusal(LATE, taken)).code, 'invalid_state');
  await org.do('closeRaffle', raffleId);
  assert.ok((await org.owner.run(LATE, closed)).refundOwed);
  assert.deepEqual(await ticketsOf(raffleId), [0, 10, 11]);

  await org.do('settleRefund', refundOwed.id);
  assert.equal((await org.owner.refusal(byId('settleRefund'), refundOwed)).code, 'invalid_state');
  assert.deepEqual(
    [await netOf(raffleId), (await org.owner.run(OWED, { id: raffleId })).nodes.length],
    [[17_500, 5000, 12_500], 1],
  );
});

test("a refund takes the order's tickets out of the draw, and net sales fall", async () => {
  const raffleId = await org.openRaffle();
  const order = await org.buy({ numbers: [1, 2] }, { raffleId });
  await org.buy({ numbers: [3] }, { raffleId });
  await org.do('refundOrder', order.id);
  assert.deepEqual([await ticketsOf(raffleId), await netOf(raffleId)], [[3], [7500, 5000, 2500]]);
  const [{ body }] = await kermes.sql(
    "select body::json from events where type = 'order.refunded'",
  );
  assertWebhookDocumented(body);
  assert.deepEqual([body.data.order.status, body.data.refund.amount_cents], ['refunded', 5000]);
  await org.buy({ numbers: [1] }, { raffleId });
});

test('cancelling a raffle lists whom to repay', async () => {
  const raffleId = await org.openRaffle();
  const paid = await times(2, (index) => org.buy({ quantity: index + 1 }, { raffleId }));
  const unpaid = await org.reserve({}, { raffleId });
  await org.do('cancelRaffle', raffleId);
  assert.equal(await org.statusOf(unpaid), 'cancelled');
  const { nodes } = await org.owner.run(OWED, { id: raffleId });
  assert.deepEqual(
    nodes.map(({ amountCents, order }) => [amountCents, order.buyer.phone]).toSorted(),
    [
      [2500, '+529811234567'],
      [5000, '+529811234567'],
    ],
  );

  await org.do('refundOrder', paid[0].id);
  await org.do('settleRefund', (await org.owner.run(OWED, { id: raffleId })).nodes[0].id);
  assert.deepEqual(
    [
      (await org.owner.run(OWED, { id: raffleId })).nodes,
      await netOf(raffleId),
      await org.statusOf(paid[1]),
    ],
    [[], [7500, 7500, 0], 'refunded'],
  );
});
