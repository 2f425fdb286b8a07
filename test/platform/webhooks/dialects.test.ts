import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Webhook } from 'standardwebhooks';
import Stripe from 'stripe';
import { HOUR, MINUTE, SECOND } from '../../../src/kernel/clock.ts';
import { sum } from '../../../src/kernel/collections.ts';
import { standardSignature } from '../../../src/platform/webhooks/engine/sign.ts';
import { bootKermes } from '../../support/kermes.ts';
import { startReceiver } from '../../support/receiver.ts';
import { verifiesAppmaxedu, verifiesNumers, verifiesRafflehub } from '../../support/verifiers.ts';
import { eventually } from '../../support/waiting.ts';
import { RESEND, SEND_TEST, skipTo, subscribe, UPDATE } from '../../support/webhooks.ts';

const kermes = await bootKermes({ role: 'all' });
const ROTATE =
  'mutation ($id: ID!, $grace: Int! = 3600) { rotateWebhookSecret(id: $id, graceSeconds: $grace) { secret } }';

const DIALECTS = {
  RAFFLES: {
    verifies: verifiesRafflehub,
    envelope: ['id', 'type', 'created_at', 'api_version', 'tenant_id', 'data'],
    eventIdHeaders: ['x-rafflehub-event-id', 'x-rifana-event-id'],
    deliveryHeaders: ['x-rafflehub-delivery', 'x-rifana-delivery'],
    stripeHeader: 'x-rafflehub-signature',
    attempts: 8,
    hours: 56.6,
  },
  INVOICES: {
    verifies: verifiesAppmaxedu,
    envelope: ['id', 'event', 'api_version', 'occurred_at', 'tenant_id', 'data'],
    eventIdHeaders: ['idempotency-key'],
    deliveryHeaders: [],
    attempts: 16,
    hours: 72,
  },
  LOTTERIES: {
    verifies: verifiesNumers,
    envelope: ['id', 'type', 'createdAt', 'data'],
    eventIdHeaders: ['numers-event-id'],
    deliveryHeaders: ['numers-delivery'],
    stripeHeader: 'numers-signature',
    attempts: 8,
    hours: 48,
  },
};

function standardVerifies({ raw, headers }, secret) {
  try {
    return Boolean(new Webhook(secret).verify(raw.toString(), headers));
  } catch {
    return false;
  }
}

async function nextRequest(hook) {
  const count = hook.receiver.requests.length;
  await hook.emit();
  return (await hook.receiver.received(count + 1))[count];
}

test("Standard Webhooks' published vector", () => {
  const body = Buffer.from('{"test": 2432232314}');
  const signature = standardSignature(
    'whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw',
    'msg_p5jXN8AQM9LWM0D4loKWxJek',
    1614265330,
    body,
  );
  assert.equal(signature, 'v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=');
});

for (const [product, dialect] of Object.entries(DIALECTS)) {
  test(`${product}: a test event of every type passes its own and the stock verifiers`, async () => {
    const org = await kermes.newOrganization();
    const { id, secret, receiver } = await subscribe(kermes, org, { product });
    assert.equal(Buffer.from(secret.replace(/^whsec_/, ''), 'base64').length, 32);
    const types = (await org.owner.run('{ eventTypes { product name } }')).filter(
      (type) => type.product === product,
    );

    for (const [index, { name }] of types.entries()) {
      const { delivery } = await org.owner.run(SEND_TEST, { id, type: name });
      const request = (await receiver.received(index + 1))[index];
      const { body, headers, raw } = request;
      assert.deepEqual(Object.keys(body), dialect.envelope);
      assert.equal(body.type ?? body.event, name);
      assert.equal(body.data.test, name === 'ping' ? undefined : true);
      for (const header of [...dialect.eventIdHeaders, 'webhook-id'])
        assert.equal(headers[header], body.id);
      for (const header of dialect.deliveryHeaders) assert.equal(headers[header], delivery.id);

      assert.ok(dialect.verifies(request, secret));
      assert.ok(
        !dialect.verifies({ headers, raw: Buffer.concat([raw, Buffer.from(' ')]) }, secret),
      );
      assert.ok(standardVerifies(request, secret));
      if (dialect.stripeHeader)
        assert.equal(
          Stripe.webhooks.constructEvent(raw, headers[dialect.stripeHeader], secret).id,
          body.id,
        );
    }
  });

  test(`${product}: a rotation never leaves the receiver without a signature it can check`, async () => {
    const org = await kermes.newOrganization();
    const hook = await subscribe(kermes, org, { product });
    const discarded = product === 'RAFFLES' ? null : await org.owner.run(ROTATE, { id: hook.id });
    const { secret } = await org.owner.run(ROTATE, { id: hook.id });
    assert.doesNotMatch(JSON.stringify(await kermes.sql('table webhook_endpoints')), /whsec_/);

    const during = await nextRequest(hook);
    assert.deepEqual(
      [dialect.verifies(during, hook.secret), dialect.verifies(during, secret)],
      [true, product === 'RAFFLES'],
    );
    assert.deepEqual(
      [standardVerifies(during, hook.secret), standardVerifies(during, secret)],
      [true, true],
    );
    if (discarded) assert.ok(!standardVerifies(during, discarded.secret));

    await hook.mutate('activateWebhookSecret');
    const after = await nextRequest(hook);
    assert.deepEqual(
      [
        dialect.verifies(after, hook.secret),
        dialect.verifies(after, secret),
        standardVerifies(after, hook.secret),
      ],
      [false, true, false],
    );
  });
}

test('an invoice endpoint is pending until its current URL answers the ping', async () => {
  const org = await kermes.newOrganization();
  const hook = await subscribe(kermes, org, { product: 'INVOICES' });
  const moved = await startReceiver();
  moved.answerWith(500);
  const { endpoint } = await org.owner.run(UPDATE, { input: { id: hook.id, url: moved.url } });
  assert.equal(endpoint.status, 'PENDING');
  assert.equal((await moved.received(1))[0].body.event, 'ping');
  await hook.emit();
  assert.deepEqual([(await hook.state()).status, await hook.deliveries()], ['PENDING', []]);

  moved.answerWith(200);
  await hook.mutate('verifyWebhookEndpoint');
  await eventually(async () => (await hook.state()).status === 'ACTIVE');
  await hook.emit();
  const delivered = await hook.afterAttempt(1);
  assert.equal((await org.owner.refusal(RESEND, { id: delivered.id })).code, 'invalid_state');
  assert.deepEqual(
    moved.requests.map(({ body }) => body.event),
    ['ping', 'ping', 'invoice.paid'],
  );
});

// The tests below move the clock, which the stock verifiers above would not accept.

test('only the timed rotation ends by itself, and a grace of 0 ends any at once', async () => {
  const org = await kermes.newOrganization();
  const hooks = [
    await subscribe(kermes, org),
    await subscribe(kermes, org, { product: 'LOTTERIES' }),
  ];
  const rotating = () => Promise.all(hooks.map(async (hook) => (await hook.state()).isRotating));
  for (const { id } of hooks) await org.owner.run(ROTATE, { id });
  kermes.clock.advance(HOUR);
  assert.deepEqual(await rotating(), [false, true]);
  assert.ok(!verifiesRafflehub(await nextRequest(hooks[0]), hooks[0].secret, kermes.clock.now()));
  await org.owner.run(ROTATE, { id: hooks[1].id, grace: 0 });
  assert.deepEqual(await rotating(), [false, false]);
});

for (const [product, dialect] of Object.entries(DIALECTS)) {
  test(`${product}: ${dialect.attempts} attempts on its schedule, freshly signed, then abandoned`, async () => {
    const org = await kermes.newOrganization();
    const hook = await subscribe(kermes, org, { product });
    hook.receiver.answerWith(500);
    await hook.emit();

    const waits = [];
    let delivery = await hook.afterAttempt(1);
    while (delivery.status === 'FAILED') {
      assert.ok(dialect.verifies(hook.receiver.requests.at(-1), hook.secret, kermes.clock.now()));
      waits.push(
        Date.parse(delivery.nextAttemptAt) - Date.parse(delivery.attempts.at(-1).startedAt),
      );
      await skipTo(kermes, delivery.nextAttemptAt);
      delivery = await hook.afterAttempt(waits.length + 1);
    }
    assert.deepEqual(
      [delivery.status, delivery.reason, hook.receiver.requests.length],
      ['ABANDONED', 'http_500', dialect.attempts],
    );
    assert.equal(
      new Set(
        hook.receiver.requests.map(
          ({ raw, headers }) => `${raw}${headers[dialect.deliveryHeaders[0]]}`,
        ),
      ).size,
      1,
    );

    const isAbout = (actual, nominal, share) =>
      Math.abs(actual - nominal) <= nominal * share + 5 * SECOND;
    assert.ok(isAbout(sum(waits), dialect.hours * HOUR, 0.12), `${sum(waits) / HOUR} hours`);
    if (product !== 'RAFFLES') return;
    const nominal = [1, 5, 30, 120, 360, 1440, 1440].map((minutes) => minutes * MINUTE);
    assert.ok(
      waits.every((wait, index) => isAbout(wait, nominal[index], 0.1)),
      waits.join(),
    );
    assert.ok(
      waits.some((wait, index) => !isAbout(wait, nominal[index], 0)),
      'there is jitter',
    );
  });
}
