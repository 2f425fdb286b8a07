import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { test } from 'node:test';
import { MINUTE } from '../../../src/kernel/clock.ts';
import { Client } from '../../support/client.ts';
import { bootKermes } from '../../support/kermes.ts';
import { CONFIRM } from '../../support/organization.ts';
import { tally, times } from '../../support/waiting.ts';

const kermes = await bootKermes({ env: { KERMES_TRUSTED_PROXIES: '127.0.0.1/32' } });
const org = await kermes.newOrganization();
const PAGE = 'query ($id: ID!) { publicRaffle(id: $id) { title } }';
const PRICE = 'query ($id: ID!) { publicPrice(raffleId: $id, quantity: 3) }';
const PROOF = 'query ($id: ID!) { publicDrawProof(raffleId: $id) }';
const RESERVE =
  'mutation ($input: ReserveNumbersInput!) { reserveAsBuyer(input: $input) { token code } }';
const CANCEL = 'mutation ($token: String!) { cancelAsBuyer(token: $token) { status } }';

let phones = 0;
const newPhone = () => String(9_810_000_000 + phones++);
/** The address is only named in a header. Every request goes to loopback. */
const at = (address) => new Client(kermes.url, { 'x-forwarded-for': address });

async function openPage(address, id) {
  const browser = at(address);
  await browser.run(PAGE, { id });
  return browser;
}

function reserve(client, raffleId, quantity, more = {}) {
  const buyer = { buyerName: 'Comprador', whatsappConsent: false, ageConfirmed: true };
  const order = { raffleId, quantity, buyerPhone: newPhone(), idempotencyKey: randomUUID() };
  return client.graphql(RESERVE, { input: { ...buyer, ...order, ...more } });
}

const outcomeOf = ({ errors }) => errors?.[0].extensions.problems[0].code.split('.').at(-1) ?? 'ok';
const outcomes = async (count, send) => tally((await times(count, send)).map(outcomeOf));

test('300 buyers at one address read the page and reserve, before anyone pays', async () => {
  const id = await org.openRaffle({ numberCount: 1000 });
  const buy = async () => {
    const browser = await openPage('192.0.2.1', id);
    for (let read = 0; read < 4; read++) await browser.run(PRICE, { id });
    return reserve(browser, id, 3);
  };
  assert.deepEqual(await outcomes(300, buy), { ok: 300 });
});

test('a crowd at one address sells out 100 numbers', async () => {
  const id = await org.openRaffle({ numberCount: 100 });
  const buy = async (quantity) => reserve(await openPage('192.0.2.2', id), id, quantity);
  assert.deepEqual(await outcomes(40, () => buy(3)), { ok: 33, fewLeft: 7 });
  assert.equal(outcomeOf(await buy(1)), 'ok');
});

test('a browser has one share under any phone and address, and a phone in any browser', async () => {
  const id = await org.openRaffle({ numberCount: 100 });
  const browser = await openPage('192.0.2.3', id);
  const moving = (index) =>
    reserve(browser.with({ 'x-forwarded-for': `198.51.100.${index}` }), id, 2);
  assert.deepEqual(await outcomes(8, moving), { ok: 5, tooManyUnpaid: 3 });
  assert.equal(outcomeOf(await moving(9)), 'tooManyUnpaid');

  const buyerPhone = newPhone();
  const samePhone = async (index) =>
    reserve(await openPage(`203.0.113.${index}`, id), id, 2, { buyerPhone });
  assert.deepEqual(await outcomes(8, samePhone), { ok: 5, tooManyUnpaid: 3 });
  assert.equal(outcomeOf(await samePhone(9)), 'tooManyUnpaid');
});

test('dropped and forged cookies share one share, and leave the others theirs', async () => {
  const id = await org.openRaffle({ numberCount: 100 });
  const forged = () => ({ cookie: `kermes_browser=${randomUUID()}12345678` });
  const script = (index) => reserve(at('192.0.2.4').with(index % 2 ? forged() : {}), id, 2);
  assert.deepEqual(await outcomes(12, script), { ok: 5, tooManyUnpaidWithoutCookie: 7 });
  assert.equal(outcomeOf(await script(1)), 'tooManyUnpaidWithoutCookie');
  assert.equal(outcomeOf(await reserve(await openPage('192.0.2.4', id), id, 10)), 'ok');
});

test('a script that collects cookies holds half of a large raffle, or 600 orders', async () => {
  const id = await org.openRaffle({ numberCount: 4000 });
  const buy = async (address) => reserve(await openPage(address, id), id, 400);
  assert.deepEqual(await outcomes(7, () => buy('192.0.2.5')), { ok: 5, tooManyUnpaidOnNetwork: 2 });
  assert.equal(outcomeOf(await buy('192.0.2.5')), 'tooManyUnpaidOnNetwork');
  assert.equal(outcomeOf(await buy('192.0.2.6')), 'ok');

  const browser = await openPage('192.0.2.5', org.raffleId);
  assert.deepEqual(await outcomes(603, () => reserve(browser, org.raffleId, 1)), {
    ok: 600,
    tooManyUnpaidOnNetwork: 3,
  });
});

test('refusals and replays count for nothing', async () => {
  const id = await org.openRaffle({ numberCount: 100 });
  const browser = await openPage('192.0.2.7', id);
  const windows = () => kermes.sql('table rate_windows order by subject');
  const before = await windows();
  const same = { idempotencyKey: randomUUID(), buyerPhone: newPhone(), numbers: [1, 2, 3] };
  assert.deepEqual(await outcomes(70, () => reserve(browser, id, null, same)), { ok: 70 });
  assert.deepEqual(await outcomes(70, () => reserve(browser, id, null, { numbers: [1] })), {
    numbersTaken: 70,
  });
  assert.equal(outcomeOf(await reserve(browser, id, 7)), 'ok');
  assert.equal(outcomeOf(await reserve(browser, id, null, same)), 'ok');
  assert.deepEqual(await windows(), before);
});

test('the cookie is set once, out of reach of scripts, and an ended hold forgets it', async () => {
  const id = await org.openRaffle({ numberCount: 100 });
  const browser = at('192.0.2.8');
  const setCookie = async () => (await browser.graphql(PAGE, { id })).headers.get('set-cookie');
  assert.match(await setCookie(), /^kermes_browser=.*HttpOnly; SameSite=Strict/);
  assert.equal(await setCookie(), null);

  const [paid, cancelled] = await times(3, () => reserve(browser, id, 3));
  await org.owner.run(CONFIRM, { id: paid.data.reserveAsBuyer.code });
  await browser.run(CANCEL, cancelled.data.reserveAsBuyer);
  const kept = await kermes.sql(
    `select status, num_nonnulls(visitor_digest, browser_digest) as digests
     from orders where raffle_id = $1 order by status::text`,
    [id],
  );
  assert.deepEqual(kept, [
    { status: 'cancelled', digests: 0 },
    { status: 'paid', digests: 0 },
    { status: 'pending', digests: 2 },
  ]);
  assert.equal(outcomeOf(await reserve(browser, id, 7)), 'ok');
});

test('one browser runs out of cancellations and proofs, and its neighbour does not', async () => {
  const id = await org.openRaffle({ numberCount: 1000 });
  const [browser, neighbour] = await times(2, () => openPage('192.0.2.9', id));
  const orders = await times(32, () => reserve(browser, id, 1));
  const cancel = (client, index) => client.graphql(CANCEL, orders[index].data.reserveAsBuyer);
  for (let index = 0; index < 30; index++) await cancel(browser, index);
  assert.equal((await cancel(browser, 30)).code, 'rate_limited');
  assert.equal((await cancel(neighbour, 31)).code, undefined);

  assert.deepEqual(await outcomes(31, () => browser.graphql(PROOF, { id })), {
    notFound: 30,
    tooManyTries: 1,
  });
  assert.equal((await neighbour.graphql(PROOF, { id })).code, 'not_found');

  kermes.clock.advance(10 * MINUTE);
  assert.equal((await cancel(browser, 30)).code, undefined);
});
