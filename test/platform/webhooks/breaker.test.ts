import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DAY, SECOND } from '../../../src/kernel/clock.ts';
import { bootKermes } from '../../support/kermes.ts';
import { startMailServer } from '../../support/mail-server.ts';
import { eventually, tally } from '../../support/waiting.ts';
import { skipTo, subscribe } from '../../support/webhooks.ts';

const { mails, SMTP_URL } = await startMailServer();
const kermes = await bootKermes({
  role: 'all',
  env: { SMTP_URL },
});
// Frozen, so that a probe comes only when a test moves the clock.
kermes.clock.freeze();
const NOTIFICATIONS = '{ notifications { nodes { kind subjectId emailedAt } } }';

/** Waits until the endpoint has this many failures and nothing is in flight. */
function atFailures(hook, count) {
  return eventually(async () => {
    const state = await hook.state();
    return (
      state.consecutiveFailures === count &&
      (await hook.deliveries('DELIVERING')).length === 0 &&
      state
    );
  });
}

async function failingEndpoint(instance, product = 'RAFFLES') {
  const org = await instance.newOrganization();
  const hook = await subscribe(instance, org, { product, name: 'ERP' });
  hook.receiver.answerWith(503);
  await hook.emit(90);
  return { org, hook, state: await atFailures(hook, 3) };
}

/** Lets probes fail until the count is reached. Returns the seconds before each. */
async function failProbes(instance, hook, untilCount) {
  const waits = [];
  for (let state = await hook.state(); state.consecutiveFailures < untilCount;) {
    waits.push((Date.parse(state.nextProbeAt) - instance.clock.now()) / SECOND);
    const sent = hook.receiver.requests.length;
    await skipTo(instance, state.nextProbeAt);
    state = await atFailures(hook, state.consecutiveFailures + 1);
    assert.equal(hook.receiver.requests.length, sent + 1, 'one delivery probes');
  }
  return waits;
}

test('30 seconds of outage neither disable the endpoint nor burn its backlog', async () => {
  const { hook } = await failingEndpoint(kermes);
  assert.deepEqual(await failProbes(kermes, hook, 7), [1, 2, 4, 8]);
  const spent = hook.receiver.requests.length;
  assert.ok(spent <= 44, `${spent} attempts were spent`);

  hook.receiver.answerWith(200);
  await skipTo(kermes, (await hook.state()).nextProbeAt);
  await eventually(async () => (await hook.deliveries('SUCCEEDED')).length === 90 - spent);
  const { status, consecutiveFailures, nextProbeAt } = await hook.state();
  assert.deepEqual([status, consecutiveFailures, nextProbeAt], ['ACTIVE', 0, null]);
  assert.equal((await hook.deliveries('FAILED')).length, spent, 'those wait for their schedule');

  kermes.clock.advance(66 * SECOND);
  await eventually(async () => (await hook.deliveries('SUCCEEDED')).length === 90);
  assert.deepEqual(tally((await hook.deliveries()).map(({ attemptCount }) => attemptCount)), {
    1: 90 - spent,
    2: spent,
  });
});

test('attempts that were in flight together count as one failure', async () => {
  const hook = await subscribe(kermes, await kermes.newOrganization());
  const held = [];
  hook.receiver.respond = (response) => held.push(response);
  await hook.emit(20);
  await hook.receiver.received(20);
  for (const response of held) response.writeHead(500).end();
  await eventually(async () => (await hook.deliveries('FAILED')).length === 20);
  assert.equal((await hook.state()).consecutiveFailures, 1);
});

test('a dead endpoint is disabled at ten, its owner gets one e-mail, and resuming loses nothing', async () => {
  const { org, hook } = await failingEndpoint(kermes);
  await failProbes(kermes, hook, 10);
  assert.equal((await hook.state()).status, 'DISABLED');

  await eventually(async () => (await org.owner.run(NOTIFICATIONS)).nodes[0]?.emailedAt);
  assert.deepEqual(
    mails.map(({ to }) => to.text),
    [org.demo.owner.email],
  );
  assert.match(mails[0].text, /"ERP" \(127\.0\.0\.1:\d+\) falló 10 veces/);
  assert.doesNotMatch(mails[0].text, /whsec_|\/hook/);

  await hook.emit();
  kermes.clock.advance(5 * DAY);
  await kermes.runJob('abandon-held-deliveries');
  assert.deepEqual(
    [(await hook.deliveries()).length, await hook.deliveries('ABANDONED')],
    [90, []],
  );

  hook.receiver.answerWith(200);
  await hook.mutate('resumeWebhookEndpoint');
  await eventually(async () => (await hook.deliveries('SUCCEEDED')).length === 90);
  assert.equal((await hook.state()).consecutiveFailures, 0);
});

test('a lottery endpoint is disabled at fifteen; without SMTP the notice waits', async () => {
  const plain = await bootKermes({ role: 'all' });
  plain.clock.freeze();
  const { org, hook } = await failingEndpoint(plain, 'LOTTERIES');
  assert.deepEqual(
    await failProbes(plain, hook, 15),
    [1, 2, 4, 8, 16, 32, 64, 128, 256, 300, 300, 300],
  );
  assert.equal((await hook.state()).status, 'DISABLED');
  assert.deepEqual((await org.owner.run(NOTIFICATIONS)).nodes, [
    { kind: 'endpoint_disabled', subjectId: hook.id, emailedAt: null },
  ]);
  await plain.stop();
});

test('an invoice endpoint is never disabled, and what it holds for a whole schedule is abandoned', async () => {
  const { hook } = await failingEndpoint(kermes, 'INVOICES');
  await failProbes(kermes, hook, 17);
  kermes.clock.advance(2 * DAY);
  await kermes.runJob('abandon-held-deliveries');
  assert.deepEqual(
    [(await hook.state()).status, await hook.deliveries('ABANDONED')],
    ['ACTIVE', []],
  );

  kermes.clock.advance(2 * DAY);
  await kermes.runJob('abandon-held-deliveries');
  const abandoned = await hook.deliveries('ABANDONED');
  assert.ok(abandoned.length >= 88, 'all but a probe that may be under way');
  assert.equal(abandoned[0].reason, 'held_too_long');
});
