import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bootKermes } from '../../support/kermes.ts';
import { CONFIRM } from '../../support/organization.ts';
import { CONNECT_WHATSAPP, WHATSAPP, whatsAppStandIn } from '../../support/stand-ins.ts';
import { eventually } from '../../support/waiting.ts';

const meta = await whatsAppStandIn();
const kermes = await bootKermes({ role: 'all', env: { KERMES_WHATSAPP_URL: meta.origin } });
const org = await kermes.newOrganization();
const { callbackUrl, verifyToken } = await org.owner.run(CONNECT_WHATSAPP, { input: WHATSAPP });
const CHAT_URL = 'query ($id: ID!) { clickToChatUrl(orderId: $id) }';

const messagesOf = async (order, own = org) =>
  (await own.owner.run('query ($id: ID!) { order(id: $id) { messages { status error } } }', order))
    .messages;
const untilLast = (order, status) =>
  eventually(async () =>
    (await messagesOf(order)).find(
      (message, at, all) => at === all.length - 1 && message.status === status,
    ),
  );

test('a consenting buyer gets the instructions and then the tickets; callbacks tell how far', async () => {
  const order = await org.reserve({ numbers: [7, 120] });
  await untilLast(order, 'ACCEPTED');
  await org.owner.run(CONFIRM, order);
  await untilLast(order, 'ACCEPTED');
  const texts = [
    'Ana',
    'Rifa de la kermés',
    '0007, 0120',
    '$100.00',
    order.payment_instructions.order_url,
  ];
  assert.deepEqual(
    meta.accepted.map(({ to, template, texts: sent }) => [to, template, sent]),
    [
      ['+529811234567', 'raffle_reserved', texts],
      ['+529811234567', 'raffle_tickets', texts],
    ],
  );

  const [first, second] = meta.accepted;
  assert.equal((await meta.report(callbackUrl, first.id, 'read', 'another secret')).status, 401);
  for (const [id, status] of [
    [first.id, 'delivered'],
    [first.id, 'sent'],
    [second.id, 'failed'],
    [second.id, 'unheard-of'],
  ]) {
    assert.equal((await meta.report(callbackUrl, id, status)).status, 200);
  }
  assert.deepEqual(
    (await messagesOf(order)).map(({ status }) => status),
    ['DELIVERED', 'FAILED'],
  );
  assert.equal(
    await (await fetch(`${callbackUrl}?hub.verify_token=${verifyToken}&hub.challenge=1158`)).text(),
    '1158',
  );
  assert.equal(
    (await fetch(`${callbackUrl}?hub.verify_token=guess&hub.challenge=1158`)).status,
    401,
  );
});

test('parameters are cleaned, and a link replaces 500 numbers', async () => {
  const raffleId = await org.openRaffle({ title: 'Gran rifa' });
  await kermes.sql("update raffles set title = E'Gran\\n\\trifa      anual' where id = $1", [
    raffleId,
  ]);
  const order = await org.reserve({ quantity: 500 }, { raffleId });
  await untilLast(order, 'ACCEPTED');
  assert.deepEqual(meta.accepted.at(-1).texts.slice(1, 3), [
    'Gran rifa anual',
    order.payment_instructions.order_url,
  ]);
});

test('a rate limit is retried; other errors are shown as failed, and a bad account is reported once', async () => {
  meta.errors.push(130_429);
  await untilLast(await org.reserve(), 'ACCEPTED');

  for (const code of [131_026, 132_001, 132_001]) {
    meta.errors.push(code);
    assert.equal((await untilLast(await org.reserve(), 'FAILED')).error, String(code));
  }
  assert.deepEqual((await org.owner.run('{ notifications { nodes { kind } } }')).nodes, [
    { kind: 'whatsapp_failing' },
  ]);
});

test('without consent nothing is sent, and withdrawing it stops what is queued', async () => {
  const silent = await org.buy({ whatsapp_consent: false });
  assert.deepEqual(await messagesOf(silent), []);
  assert.equal((await org.owner.refusal(CHAT_URL, silent)).code, 'invalid_state');

  meta.errors.push(131_056, 131_056, 131_056);
  const accepted = meta.accepted.length;
  const order = await org.reserve({ buyer_phone: '9817770000' });
  await org.owner.run(
    'mutation { withdrawBuyerConsent(buyer: { phone: "044 981 777 0000" }) { ordersChanged } }',
  );
  await untilLast(order, 'CANCELLED');
  assert.equal(meta.accepted.length, accepted);
});

test('a tenant without the Cloud API gets a click-to-chat link, and nothing shows as sent', async () => {
  const own = await kermes.newOrganization();
  const order = await own.reserve({ numbers: [5], buyer_name: 'A&B=#1 Pérez' });
  const link = new URL(await own.owner.run(CHAT_URL, order));
  assert.equal(link.origin + link.pathname, 'https://wa.me/529811234567');
  assert.match(
    link.searchParams.get('text'),
    /^¡Hola, A&B=#1! .* 0005\. El total es \$50\.00\. .*\/o\//,
  );
  assert.deepEqual(await messagesOf(order, own), []);
  assert.deepEqual((await own.owner.run('{ piiAccessLog { nodes { via } } }')).nodes, [
    { via: 'clickToChatUrl' },
  ]);
});
