import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MINUTE } from '../../src/kernel/clock.ts';
import { RankedQueue } from '../../src/kernel/ranked-queue.ts';
import { hashingQueue, MAX_WAITING_HASHES } from '../../src/platform/accounts/hashing-queue.ts';
import { Client } from '../support/client.ts';
import { bootKermes } from '../support/kermes.ts';
import { SIGN_IN } from '../support/organization.ts';
import { eventually, tally, times } from '../support/waiting.ts';

const kermes = await bootKermes({ env: { KERMES_TRUSTED_PROXIES: '127.0.0.1/32' } });
const queue = hashingQueue(kermes.services);
/** The address is only named in a header. Every request goes to loopback. */
const at = (address) => new Client(kermes.url, { 'x-forwarded-for': address });
const signIn = (client, input) => client.graphql(SIGN_IN, { input });
const guess = (client, email) => signIn(client, { email, password: 'wrong' });
const newOwner = async () => (await kermes.newOrganization()).demo.owner;

async function usedBefore(address, owner) {
  const browser = at(address);
  await browser.run(SIGN_IN, { input: owner });
  await browser.run('mutation { signOut }');
  return browser;
}

/** Fills the windows whose subjects match, as many slow guesses would. */
const fillWindows = (pattern, uses) =>
  kermes.sql(
    `update rate_windows set expiries = array[expiries[1]], counts = array[$2::int]
     where subject ~ $1`,
    [pattern, uses],
  );

test('owners pass a flood of 200 guesses, most of which are turned away unhashed', async () => {
  const owner = await newOwner();
  const familiar = await usedBefore('192.0.2.1', owner);
  const gate = Promise.withResolvers();
  const held = queue.run(0, () => gate.promise);

  const answered = [];
  const send = async (who, sent) => answered.push({ who, ...(await sent) });
  const flood = times(200, (index) =>
    send(
      'flood',
      guess(at(`198.51.100.${index}`), index % 2 ? owner.email : `${index}@example.com`),
    ),
  );
  let turnedAway = 200 - MAX_WAITING_HASHES;
  await eventually(() => answered.length === turnedAway);
  const owners = [
    ['familiar browser', familiar.with({ 'x-forwarded-for': '203.0.113.1' })],
    ['familiar address', at('192.0.2.1')],
    ['newcomer', at('203.0.113.2')],
  ];
  const signIns = [];
  for (const [who, client] of owners) {
    signIns.push(send(who, signIn(client, owner)));
    turnedAway++;
    await eventually(() => answered.length === turnedAway);
  }
  const refusals = answered.map(
    ({ who, status, code, headers }) => `${who} ${status} ${code} ${headers.get('retry-after')}`,
  );
  assert.deepEqual(tally(refusals), { 'flood 503 service_unavailable 5': turnedAway });
  assert.deepEqual(await kermes.sql(`select from rate_windows where subject like 'sign-in:%'`), []);

  gate.resolve();
  await held;
  await Promise.all(signIns);
  // Pushes out the guesses that still wait, which would take seconds to hash.
  await Promise.all([flood, times(MAX_WAITING_HASHES, () => queue.run(0, async () => {}))]);
  assert.deepEqual(
    answered.slice(turnedAway, turnedAway + 3).map(({ who, code }) => [who, code]),
    owners.map(([who]) => [who, undefined]),
  );
});

test('strangers lock an account, but not the browsers that it was opened in', async () => {
  const [owner, colleague] = await times(2, newOwner);
  const shared = await usedBefore('192.0.2.2', owner);
  await shared.run(SIGN_IN, { input: colleague });
  await shared.run('mutation { signOut }');
  const colleagues = await usedBefore('192.0.2.3', colleague);

  for (const email of [owner.email, 'nobody@example.com'])
    assert.equal((await guess(at('192.0.2.2'), email)).code, 'invalid_credentials');
  await fillWindows('^sign-in:', 100);
  await fillWindows(`^hashes:${kermes.services.keyring.digest('192.0.2.2')}`, 120);

  const forged = at('192.0.2.4').with({ cookie: `kermes_known=${'A'.repeat(44)}` });
  for (const client of [at('192.0.2.2'), at('192.0.2.4'), forged, colleagues])
    assert.equal((await signIn(client, owner)).code, 'rate_limited');
  assert.equal((await guess(at('192.0.2.4'), 'nobody@example.com')).code, 'rate_limited');

  assert.equal((await signIn(shared, owner)).code, undefined);
  // Her sign-in shows strangers nothing, and gives them no new guesses.
  assert.equal((await signIn(at('192.0.2.4'), owner)).code, 'rate_limited');
  kermes.clock.advance(15 * MINUTE);
  assert.equal((await signIn(at('192.0.2.4'), owner)).code, undefined);
});

test('a familiar browser runs out of guesses too', async () => {
  const owner = await newOwner();
  const browser = await usedBefore('192.0.2.5', owner);
  assert.equal((await guess(browser, owner.email)).code, 'invalid_credentials');
  await fillWindows('^sign-in:.*:', 10);
  assert.equal((await signIn(browser, owner)).code, 'rate_limited');
  assert.equal((await signIn(at('192.0.2.6'), owner)).code, undefined);
});

test('the queue runs one at a time, by rank and newest first, and nobody waits for ever', async (t) => {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const refusal = () => new Error('turned away');
  const ranked = new RankedQueue({ maxWaiting: 3, maxWaitMs: 1000, maxRestMs: 0, refusal });
  const log = [];
  const ask = (name, rank) =>
    ranked.run(rank, async () => log.push(name)).catch(() => log.push(`no ${name}`));
  const gate = Promise.withResolvers();
  const held = ranked.run(9, () => gate.promise);

  const late = ask('late', 0);
  t.mock.timers.tick(1000);
  await late;
  const asked = [ask('old', 2), ask('new', 2), ask('best', 1), ask('worst', 3), ask('newest', 2)];
  await asked[0];
  assert.deepEqual(log, ['no late', 'no worst', 'no old']);
  gate.resolve();
  await Promise.all([held, ...asked]);
  assert.deepEqual(log.slice(3), ['best', 'newest', 'new']);
});
