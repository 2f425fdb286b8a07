import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DAY, HOUR, SECOND, toInstant } from '../../../src/kernel/clock.ts';
import { savePlan } from '../../../src/platform/plans/save-plan.ts';
import { administerTenant } from '../../../src/platform/tenants/administer-tenant.ts';
import { bootKermes } from '../../support/kermes.ts';
import { CREATE_ENDPOINT } from '../../support/organization.ts';
import { startReceiver } from '../../support/receiver.ts';
import { eventually, tally, times } from '../../support/waiting.ts';
import { emit, RECOVER, RESEND, SEND_TEST, subscribe, UPDATE } from '../../support/webhooks.ts';

const kermes = await bootKermes({ role: 'all' });
// Noon, so that no test meets the end of a UTC day by chance.
kermes.clock.advance(DAY + 12 * HOUR - (Date.now() % DAY));
const RESEND_EVENT = 'mutation ($id: ID!) { resendEvent(id: $id) { deliveries { endpointId } } }';

async function organizationOnPlan(limits) {
  const org = await kermes.newOrganization();
  const { name } = await savePlan(kermes.operator, {
    name: org.id,
    requestsPerMinute: 1000,
    ...limits,
  });
  await administerTenant(kermes.operator, { id: org.id, plan: name });
  return org;
}

function finished(org, recovery) {
  return eventually(async () => {
    const progress = await org.owner.run(
      'query ($id: ID!) { webhookRecovery(id: $id) { status total examined queued overLimit } }',
      recovery,
    );
    return progress.status !== 'RUNNING' && progress;
  });
}

test('an endpoint gets the types that it subscribes to, of its own product and tenant', async () => {
  const org = await kermes.newOrganization();
  const everything = await subscribe(kermes, org);
  const tickets = await subscribe(kermes, org, { eventTypes: ['ticket.issued'] });
  const lottery = await subscribe(kermes, org, { product: 'LOTTERIES' });
  const stranger = await subscribe(kermes, await kermes.newOrganization());
  await org.buy();

  const all = await everything.receiver.received(3);
  const [only] = await tickets.receiver.received(1);
  assert.deepEqual(only.raw, all.find(({ body }) => body.type === 'ticket.issued').raw);
  assert.deepEqual(
    [(await tickets.deliveries()).length, await lottery.deliveries(), await stranger.deliveries()],
    [1, [], []],
  );

  const mistyped = await org.owner.refusal(UPDATE, {
    input: { id: tickets.id, eventTypes: ['draw.published'] },
  });
  assert.match(mistyped.details.fields.eventTypes, /must be among order.created/);
});

test('a large event arrives whole', async () => {
  const org = await kermes.newOrganization();
  const hook = await subscribe(kermes, org, { eventTypes: ['ticket.issued'] });
  await org.buy({ quantity: 1000 });
  assert.equal((await hook.receiver.received(1))[0].body.data.tickets.length, 1000);
});

test('nothing is queued while paused; resuming offers to recover it', async () => {
  const org = await kermes.newOrganization();
  const hook = await subscribe(kermes, org, { eventTypes: ['order.created'] });
  await hook.emit();
  await hook.afterAttempt(1);
  await hook.mutate('pauseWebhookEndpoint');
  await hook.emit(2500);
  await emit(kermes, org, 'order.expired');
  assert.equal((await hook.deliveries()).length, 1);
  assert.equal((await org.owner.refusal(SEND_TEST, { id: hook.id })).code, 'invalid_state');

  const { endpoint, recovery } = await org.owner.run(
    'mutation ($id: ID!) { resumeWebhookEndpoint(id: $id, recover: true) { endpoint { missedSince } recovery { id } } }',
    { id: hook.id },
  );
  assert.ok(endpoint.missedSince);
  assert.deepEqual(await finished(org, recovery), {
    status: 'COMPLETED',
    total: 2502,
    examined: 2502,
    queued: 2500,
    overLimit: 0,
  });
  const requests = await hook.receiver.received(2501);
  assert.deepEqual(
    [requests.length, new Set(requests.map(({ body }) => body.id)).size],
    [2501, 2501],
  );
  assert.equal((await hook.state()).missedSince, null);
});

test('a delivery resent twice in a minute gets two more cycles', async () => {
  const org = await kermes.newOrganization();
  const hook = await subscribe(kermes, org);
  await hook.emit();
  const { id } = await hook.afterAttempt(1);
  const held = [];
  hook.receiver.respond = (response) => held.push(response);
  await times(2, () => org.owner.run(RESEND, { id }));
  await hook.receiver.received(2);
  hook.receiver.answerWith(200);
  held[0].end();

  const { status, cycle, attempts } = await hook.afterAttempt(3);
  assert.deepEqual(
    [status, cycle, attempts.map((attempt) => [attempt.cycle, attempt.number])],
    [
      'SUCCEEDED',
      3,
      [
        [1, 1],
        [2, 1],
        [3, 1],
      ],
    ],
  );
  assert.deepEqual(
    tally(hook.receiver.requests.map(({ headers }) => headers['x-rafflehub-delivery'])),
    { [id]: 3 },
  );
});

test('resending an event also reaches an endpoint that never had it', async () => {
  const org = await kermes.newOrganization();
  const first = await subscribe(kermes, org);
  await first.emit();
  const { eventId } = await first.afterAttempt(1);
  const later = await subscribe(kermes, org);
  assert.equal((await org.owner.run(RESEND_EVENT, { id: eventId })).deliveries.length, 2);
  assert.equal((await later.receiver.received(1))[0].body.id, eventId);
  assert.equal((await first.afterAttempt(2)).cycle, 2);
});

test("the plan's number of endpoints holds; deleting one makes room and abandons its queue", async () => {
  const org = await organizationOnPlan({ endpoints: 2 });
  const hook = await subscribe(kermes, org);
  const create = () =>
    org.owner.graphql(CREATE_ENDPOINT, { input: { product: 'LOTTERIES', url: hook.receiver.url } });
  assert.deepEqual(tally((await times(5, create)).map(({ code }) => code ?? 'ok')), {
    ok: 1,
    plan_limit_reached: 4,
  });

  hook.receiver.answerWith(500);
  await hook.emit();
  await hook.afterAttempt(1);
  await hook.mutate('deleteWebhookEndpoint');
  await kermes.runJob('abandon-held-deliveries');
  assert.equal((await hook.deliveries('ABANDONED'))[0].reason, 'endpoint_deleted');
  assert.equal((await create()).errors, undefined);
});

test('without API access, events are recorded and their deliveries skipped', async () => {
  const org = await organizationOnPlan({});
  const hook = await subscribe(kermes, org);
  await savePlan(kermes.operator, { name: org.id, apiAccess: false });
  await hook.emit();
  const [{ id, status, reason }] = await hook.deliveries();
  assert.deepEqual([status, reason], ['SKIPPED', 'api_not_in_plan']);
  assert.equal((await org.owner.refusal(RESEND, { id })).code, 'plan_feature_required');
});

test("events past the day's limit are skipped, and recovery stays within the limit", async () => {
  const org = await organizationOnPlan({ eventsPerDay: 5 });
  const since = toInstant(kermes.clock.now());
  const hooks = [await subscribe(kermes, org), await subscribe(kermes, org)];
  await emit(kermes, org, 'draw.published', 3); // Nobody subscribes, so these do not count.
  await times(6, () => hooks[0].emit(2));
  for (const hook of hooks) {
    await hook.receiver.received(5);
    assert.deepEqual(tally((await hook.deliveries('SKIPPED')).map(({ reason }) => reason)), {
      plan_limit: 7,
    });
  }
  assert.equal((await org.owner.run('{ planUsage { eventsToday } }')).eventsToday, 5);
  const [skipped] = await hooks[0].deliveries('SKIPPED');
  assert.equal((await org.owner.refusal(RESEND, { id: skipped.id })).code, 'plan_limit_reached');

  kermes.clock.advance(12 * HOUR);
  for (const hook of hooks) {
    const { recovery } = await org.owner.run(RECOVER, { id: hook.id, since });
    const { queued, overLimit } = await finished(org, recovery);
    assert.deepEqual(
      [queued, overLimit],
      [5, 2],
      'an event counts once, for however many endpoints',
    );
    await hook.receiver.received(10);
  }
});

test('recovery retries what failed or was abandoned, and not what succeeded', async () => {
  const org = await kermes.newOrganization();
  const since = toInstant(kermes.clock.now());
  const hook = await subscribe(kermes, org);
  for (const status of [200, 500, 500]) {
    hook.receiver.answerWith(status);
    await hook.emit();
    await hook.afterAttempt(1);
  }
  const [last] = await hook.deliveries();
  await kermes.sql(
    "update webhook_deliveries set status = 'abandoned', due_at = null where id = $1",
    [last.id],
  );
  hook.receiver.answerWith(200);
  assert.equal(
    (await finished(org, (await org.owner.run(RECOVER, { id: hook.id, since })).recovery)).queued,
    2,
  );
  await eventually(async () => (await hook.deliveries('SUCCEEDED')).length === 3);
  assert.deepEqual(
    (await hook.deliveries()).map(({ cycle }) => cycle),
    [2, 2, 1],
  );
});

test("an endpoint's rate limit lets no more than its number start in a second", async () => {
  const org = await kermes.newOrganization();
  const hook = await subscribe(kermes, org, {
    receiver: await startReceiver(),
    rateLimitPerSecond: 7,
  });
  kermes.clock.freeze();
  await hook.emit(20);
  for (const expected of [7, 14, 20]) {
    await eventually(async () => (await hook.deliveries('SUCCEEDED')).length >= expected);
    await kermes.runJob('deliver-due-webhooks');
    assert.deepEqual(
      [(await hook.deliveries('PENDING')).length, hook.receiver.requests.length],
      [20 - expected, expected],
    );
    kermes.clock.advance(SECOND);
  }
});
