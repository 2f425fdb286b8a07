import { Client } from '../../support/client.ts';
import { ACCEPT, INVITE, SIGN_IN } from '../../support/organization.ts';
import {
  CONNECT_GATEWAY,
  CONNECT_WHATSAPP,
  CREDENTIALS,
  WHATSAPP,
} from '../../support/stand-ins.ts';
import { eventually } from '../../support/waiting.ts';
import { RECOVER, SEND_TEST } from '../../support/webhooks.ts';
import { get, graphql } from '../recording.ts';

const ROTATE_KEY = 'mutation ($id: ID!) { rotateApiKey(id: $id, graceSeconds: 3600) { secret } }';
const ROTATE_SECRET =
  'mutation ($id: ID!) { rotateWebhookSecret(id: $id, graceSeconds: 3600) { secret } }';
const ENDPOINT = 'query ($id: ID!) { webhookEndpoint(id: $id) { status } }';
const AGREEMENT = 'query ($id: ID!) { webhookEndpoint(id: $id) { url dataAgreement { version } } }';
const ACCEPT_AGREEMENT =
  'mutation ($input: AcceptDataAgreementInput!) { acceptDataAgreement(input: $input) { __typename } }';

const SUBSCRIPTIONS = {
  RAFFLES: ['order.created'],
  LOTTERIES: ['draw.published'],
  INVOICES: ['invoice.paid'],
};

/** An endpoint for each product, each in the middle of a rotation. */
async function rotatingEndpoints(org, receiver) {
  const endpoints = {};
  for (const [product, eventTypes] of Object.entries(SUBSCRIPTIONS)) {
    const url = `${receiver.url}/${product}`;
    const { id, secret } = await org.createEndpoint(url, { product, eventTypes });
    await eventually(async () => (await org.owner.run(ENDPOINT, { id })).status === 'ACTIVE');
    const rotated = await org.owner.run(ROTATE_SECRET, { id });
    endpoints[product] = { id, oldSecret: secret, newSecret: rotated.secret };
  }
  return endpoints;
}

async function acceptDataAgreement(owner, id) {
  const { url, dataAgreement } = await owner.run(AGREEMENT, { id });
  await owner.run(ACCEPT_AGREEMENT, { input: { endpointId: id, url, ...dataAgreement } });
}

export async function storePlatform({ org, receiver, facts }) {
  const { owner } = org;
  const anybody = new Client(org.url);
  const keyInGrace = await org.createKey(['orders:read'], { rateLimitPerMinute: 50 });
  const successor = Client.withKey(
    org.url,
    (await owner.run(ROTATE_KEY, { id: keyInGrace.id })).secret,
  );
  const revokedKey = await org.createKey(['raffles:read']);
  await org.do('revokeApiKey', revokedKey.id);
  const viewer = await org.addMember('VIEWER');
  const { invitationUrl } = await owner.run(INVITE, {
    input: { email: 'invited@example.com', role: 'STAFF' },
  });

  facts.ownerHeaders = owner.headers;
  facts.endpoints = await rotatingEndpoints(org, receiver);
  await acceptDataAgreement(owner, facts.endpoints.INVOICES.id);
  await owner.run(RECOVER, { id: facts.endpoints.RAFFLES.id, since: new Date().toISOString() });
  facts.stripe = await owner.run(CONNECT_GATEWAY, { input: { gateway: 'STRIPE', ...CREDENTIALS } });
  facts.whatsApp = await owner.run(CONNECT_WHATSAPP, { input: WHATSAPP });

  async function withoutWorker() {
    await org.api.read('/v1/orders?include=buyer_pii');
    await owner.run(SEND_TEST, { id: facts.endpoints.LOTTERIES.id });
  }

  async function ask(exchanges) {
    exchanges.read('a key', get(org.api, '/v1/me'));
    exchanges.read("a key in a rotation's grace", get(keyInGrace, '/v1/me'));
    exchanges.read("that key's successor", get(successor, '/v1/me'));
    exchanges.read('a revoked key', get(revokedKey, '/v1/me'), 401);
    const whoAmI =
      '{ viewer { role isOperator user { id name email } tenant { id name timeZone } } }';
    exchanges.read("the owner's session", graphql(owner, whoAmI));
    exchanges.read("a viewer's session", graphql(viewer, whoAmI));
    const services =
      '{ gateways { gateway isConnected noticeUrl } whatsApp { isConnected callbackUrl verifyToken } }';
    exchanges.read('connected services', graphql(owner, services));

    await exchanges.restList(org.api, '/v1/events');
    await exchanges.connection(owner, 'members', 'id role user { email }');
    await exchanges.connection(owner, 'apiKeys', 'id prefix surface scopes graceEndsAt revokedAt');
    await exchanges.connection(owner, 'auditLog', 'action actorName subjectId details createdAt');
    await exchanges.connection(owner, 'piiAccessLog', 'actorId actorKind personId personKind via');
    await exchanges.connection(owner, 'events', 'id type');
    await exchanges.connection(
      owner,
      'webhookEndpoints',
      'id url status eventTypes isRotating isEnriched graceEndsAt',
    );
    for (const { id } of Object.values(facts.endpoints)) {
      const delivery = 'id eventId status attemptCount attempts { startedAt responseStatus }';
      await exchanges.connection(owner, 'webhookDeliveries', delivery, `endpointId: "${id}"`);
    }

    exchanges.write('a password', graphql(anybody, SIGN_IN, { input: org.demo.owner }));
    const input = {
      token: invitationUrl.split('#')[1],
      name: 'Invited',
      password: 'a long password',
    };
    const accept = ACCEPT.replace('user { id }', 'user { email }');
    exchanges.write('an unused invitation', graphql(anybody, accept, { input }));

    const { pagination } = (await org.api.get('/v1/events?start=now')).body;
    const lastEventId = (await org.api.readAll('/v1/events?limit=100')).at(-1).id;
    facts.feed = { headers: org.api.headers, cursorAtEnd: pagination.next_cursor, lastEventId };
  }

  return { withoutWorker, ask };
}
