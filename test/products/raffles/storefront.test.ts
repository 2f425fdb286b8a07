import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { test } from 'node:test';
import { Client } from '../../support/client.ts';
import { bootKermes } from '../../support/kermes.ts';
import { CONFIRM, CREATE_RAFFLE, RAFFLE } from '../../support/organization.ts';

const direct = await bootKermes();
const proxied = await bootKermes({
  env: { ...direct.settings, KERMES_TRUSTED_PROXIES: '127.0.0.1/32' },
});
const org = await direct.newOrganization();
const PHONE = '9811234567';
const RESERVE =
  'mutation ($input: ReserveNumbersInput!) { reserveAsBuyer(input: $input) { token code } }';

/** The address is only named in a header. Every request goes to loopback. */
function reserve(kermes, address, raffleId, quantity, more = {}) {
  const buyer = {
    buyerName: 'Comprador 1',
    buyerPhone: PHONE,
    whatsappConsent: false,
    ageConfirmed: true,
  };
  const input = { ...buyer, raffleId, quantity, idempotencyKey: randomUUID(), ...more };
  return new Client(kermes.url, { 'x-forwarded-for': address }).graphql(RESERVE, { input });
}

test('one visitor holds a tenth of a raffle unpaid, however they race or name themselves', async () => {
  const raffleId = await org.openRaffle({ numberCount: 100 });
  const replies = await Promise.all(
    Array.from({ length: 12 }, (_, index) => reserve(direct, `192.0.2.${index}`, raffleId, 2)),
  );
  const orders = replies.flatMap(({ data }) => data?.reserveAsBuyer ?? []);
  assert.equal(orders.length, 5);
  assert.equal(replies.filter(({ code }) => code === 'too_many_unpaid').length, 7);

  await org.owner.run(CONFIRM, { id: orders[0].code });
  await new Client(direct.url).run(
    'mutation ($token: String!) { cancelAsBuyer(token: $token) { status } }',
    { token: orders[1].token },
  );
  assert.equal((await reserve(direct, '', raffleId, 4)).code, undefined);
  assert.equal((await reserve(direct, '', raffleId, 1)).code, 'too_many_unpaid');
});

test('behind a trusted proxy each address counts alone, and IPv6 by its /64', async () => {
  const raffleId = await org.openRaffle({ numberCount: 100 });
  const codes = [];
  for (const [index, address] of [
    '192.0.2.1',
    '192.0.2.2',
    '192.0.2.9, 192.0.2.1',
    '2001:db8::1',
    '2001:db8::2',
    '2001:db8:0:1::1',
  ].entries()) {
    const buyer = { buyerPhone: `981123456${index}` };
    codes.push((await reserve(proxied, address, raffleId, 10, buyer)).code ?? 'ok');
  }
  assert.deepEqual(codes, ['ok', 'ok', 'too_many_unpaid', 'ok', 'too_many_unpaid', 'ok']);
});

test("a visitor's key replays their own order, and never touches an integrator's", async () => {
  const key = { idempotencyKey: 'shared-key-0001' };
  const first = await reserve(direct, '', org.raffleId, 1, key);
  assert.deepEqual((await reserve(direct, '', org.raffleId, 1, key)).data, first.data);
  const input = {
    ...key,
    raffleId: org.raffleId,
    quantity: 2,
    buyerName: 'Comprador 2',
    buyerPhone: PHONE,
    whatsappConsent: false,
    ageConfirmed: true,
  };
  const { order } = await org.api.run(
    'mutation ($input: ReserveNumbersInput!) { reserveNumbers(input: $input) { order { channel } } }',
    { input },
  );
  assert.equal(order.channel, 'API');
  const { token } = first.data.reserveAsBuyer;
  const forged = `${token.slice(0, -1)}${token.endsWith('A') ? 'B' : 'A'}`;
  assert.equal((await new Client(direct.url).get(`/o/${forged}`)).status, 404);
});

test('a shared link has an escaped preview, and a draft has no page', async () => {
  const visitor = new Client(direct.url);
  const page = await visitor.get(`/r/${await org.openRaffle({ title: '"><script>$&' })}`);
  assert.ok(
    page.text.includes('<meta property="og:title" content="&quot;&gt;&lt;script&gt;$&amp;">'),
  );
  assert.match(
    page.headers.get('content-security-policy'),
    /default-src 'none'; script-src 'self';/,
  );

  const { id } = (await org.owner.run(CREATE_RAFFLE, { input: RAFFLE })).raffle;
  assert.equal((await visitor.get(`/r/${id}`)).status, 404);
  assert.equal((await reserve(direct, '', id, 1)).code, 'not_found');
});

test('a search finds a phone only for staff who reveal buyers, and logs it', async () => {
  const raffleId = await org.openRaffle();
  const { code } = (await reserve(direct, '', raffleId, null, { numbers: [7] })).data
    .reserveAsBuyer;
  const search = (text, include = []) =>
    org.owner.run(
      'query ($text: String!, $raffleId: ID, $include: [OrderInclusion!]) { searchOrders(text: $text, raffleId: $raffleId, include: $include) { code } }',
      { text, raffleId, include },
    );
  const logged = async () => (await org.owner.run('{ piiAccessLog { nodes { via } } }')).nodes;

  for (const text of ['007', code.toLowerCase()]) assert.deepEqual(await search(text), [{ code }]);
  assert.deepEqual([await search(PHONE), await logged()], [[], []]);
  assert.deepEqual(
    [await search(PHONE, ['BUYER_PII']), await logged()],
    [[{ code }], [{ via: 'searchOrders' }]],
  );
});
