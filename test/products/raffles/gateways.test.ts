import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MINUTE } from '../../../src/kernel/clock.ts';
import { bootKermes, MovableClock } from '../../support/kermes.ts';
import {
  CONNECT_GATEWAY,
  CREDENTIALS,
  mercadoPagoStandIn,
  stripeStandIn,
} from '../../support/stand-ins.ts';
import { eventually, times } from '../../support/waiting.ts';

const clock = new MovableClock();
const services = { STRIPE: await stripeStandIn(clock), MERCADO_PAGO: await mercadoPagoStandIn() };
const env = {
  KERMES_STRIPE_URL: services.STRIPE.origin,
  KERMES_MERCADO_PAGO_URL: services.MERCADO_PAGO.origin,
};
const kermes = await bootKermes({ role: 'all', env, clock });

const allChecked = () =>
  eventually(
    async () =>
      (
        await kermes.sql(
          "select 1 from pgboss.job where name = 'check-gateway-payment' and state <> 'completed'",
        )
      ).length === 0,
  );

for (const [gateway, service] of Object.entries(services)) {
  const org = await kermes.newOrganization();
  const { noticeUrl } = await org.owner.run(CONNECT_GATEWAY, {
    input: { gateway, ...CREDENTIALS },
  });
  const raffleId = await org.openRaffle({ priceCents: 1999 });
  const follow = (order) =>
    fetch(order.payment_instructions.checkouts[0].url, { redirect: 'manual' });
  const detailsOf = (order) =>
    org.owner.run(
      'query ($id: ID!) { order(id: $id) { status movements { method amountCents } } }',
      order,
    );
  const owedFor = async (order) =>
    (await kermes.sql('select reason from refunds_owed where order_id = $1', [order.id])).map(
      ({ reason }) => reason,
    );

  /** Reserves and opens the checkout. Returns the order, and what the gateway was asked to charge. */
  const checkOut = async () => {
    const order = await org.reserve({ quantity: 3 }, { raffleId });
    assert.match(
      (await follow(order)).headers.get('location'),
      /^https:\/\/checkout\.example\.com/,
    );
    return [order, service.checkouts.at(-1)];
  };
  const payAndNotify = async (charge) => {
    const id = service.pay(charge);
    assert.equal((await service.notify(noticeUrl, id)).status, 200);
    await allChecked();
    return id;
  };

  test(`${gateway}: a checkout is paid, and its repeated notice counts once`, async () => {
    const [order, charge] = await checkOut();
    assert.deepEqual([charge.amountCents, charge.currency], [5997, 'MXN']);
    await follow(order);
    assert.equal(service.checkouts.at(-1), charge, 'a second visit leads to the same checkout');
    assert.doesNotMatch(
      service.requests.map(({ raw }) => raw).join(),
      /Ana|example\.com|9811234567/,
    );

    const id = service.pay(charge);
    await times(6, () => service.notify(noticeUrl, id));
    await allChecked();
    assert.deepEqual(await detailsOf(order), {
      status: 'PAID',
      movements: [{ method: gateway, amountCents: 5997 }],
    });
    assert.equal(
      (await follow(order)).headers.get('location'),
      order.payment_instructions.order_url,
    );

    await payAndNotify(charge);
    assert.deepEqual(await owedFor(order), ['duplicate_payment']);
  });

  test(`${gateway}: a forged notice, an unpaid status or a mismatch confirms nothing`, async () => {
    const [order, charge] = await checkOut();
    assert.equal(
      (await service.notify(noticeUrl, service.pay(charge), 'another secret')).status,
      401,
    );
    const unpaid = await payAndNotify({ ...charge, isPaid: false });
    const foreign = await (await kermes.newOrganization()).reserve();
    for (const reference of ['their-own-shop-17', `raffles_${foreign.id}`, null])
      await payAndNotify({ ...charge, reference });
    assert.deepEqual(await detailsOf(order), { status: 'PENDING', movements: [] });

    await payAndNotify({ ...charge, amountCents: 5996 });
    await payAndNotify({ ...charge, currency: 'BRL' });
    assert.deepEqual(
      [await org.statusOf(order), await owedFor(order), await owedFor(foreign)],
      ['pending', ['wrong_amount', 'wrong_amount'], []],
    );

    await payAndNotify({ ...charge, id: unpaid });
    assert.equal(await org.statusOf(order), 'paid');
  });

  test(`${gateway}: a payment after the hold revives the order, through an outage of the gateway`, async () => {
    const [order, charge] = await checkOut();
    clock.advance(15 * MINUTE);
    await eventually(async () => (await org.statusOf(order)) === 'expired');
    service.outages = 1;
    await payAndNotify(charge);
    assert.equal(await org.statusOf(order), 'paid');
  });

  test(`${gateway}: credentials are sealed, and wrong ones fail the checkout clearly`, async () => {
    const stored = JSON.stringify([
      await kermes.sql('table tenants'),
      await kermes.sql('table audit_entries'),
      kermes.logs,
    ]);
    assert.doesNotMatch(stored, /the-secret-key|the-webhook-secret/);
    await org.owner.run(CONNECT_GATEWAY, {
      input: { gateway, ...CREDENTIALS, secretKey: 'a-revoked-key' },
    });
    const reply = await follow(await org.reserve({}, { raffleId }));
    assert.deepEqual([reply.status, (await reply.json()).error.code], [502, 'gateway_failed']);
  });
}
