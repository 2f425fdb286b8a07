import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { Client } from './client.ts';
import { eventually } from './waiting.ts';

export const SIGN_IN = 'mutation ($input: SignInInput!) { signIn(input: $input) { user { id } } }';
export const CREATE_KEY =
  'mutation ($input: CreateApiKeyInput!) { createApiKey(input: $input) { apiKey { id prefix } secret } }';
export const CREATE_RAFFLE =
  'mutation ($input: CreateRaffleInput!) { createRaffle(input: $input) { raffle { id } } }';
export const CREATE_ENDPOINT = `mutation ($input: CreateWebhookEndpointInput!) {
  createWebhookEndpoint(input: $input) { endpoint { id status } secret } }`;
export const CONFIRM =
  'mutation ($id: ID!) { confirmPayment(input: { orderId: $id }) { order { id status } } }';
export const CANCEL = 'mutation ($id: ID!) { cancelOrder(id: $id) { order { id status } } }';
export const INVITE =
  'mutation ($input: InviteMemberInput!) { inviteMember(input: $input) { invitationUrl } }';
export const ACCEPT =
  'mutation ($input: AcceptInvitationInput!) { acceptInvitation(input: $input) { user { id } } }';

export const RAFFLE = { title: 'Rifa', currency: 'MXN', priceCents: 2500, numberCount: 1000 };

export const BUYER = {
  buyer_name: 'Ana Compradora',
  buyer_email: 'ana@example.com',
  buyer_phone: '9811234567',
  whatsapp_consent: true,
  age_confirmed: true,
};

export const OPEN_AS_BUYER = `mutation ($token: String!, $input: OpenSupportTicketInput!) {
  openBuyerSupportTicket(token: $token, input: $input) { number status } }`;
const SALES_IMPORT = `query ($id: ID!) { salesImport(id: $id) {
  status written problems { row column message } summary { paidOrders pendingOrders numbers paidCents skippedRows } } }`;

/** The secret end of a reservation's link. */
export function tokenOf(order) {
  return order.payment_instructions.order_url.split('/').at(-1);
}

/** A mutation whose only argument is an id. */
export function byId(name) {
  return `mutation ($id: ID!) { ${name}(id: $id) { __typename } }`;
}

export function phoneOf(index) {
  return `981${String(1_000_000 + index)}`;
}

/** A sample organization: its owner's session, its key with every scope, and its raffle. */
export class Organization {
  constructor(url, demo) {
    this.url = url;
    this.demo = demo;
    this.id = demo.tenant_id;
    this.raffleId = demo.raffle_id;
    this.owner = new Client(url);
    this.api = Client.withKey(url, demo.api_key);
    this.lottery = Client.withKey(`${url}/api/v1`, demo.lottery_api_key);
  }

  static async signIn(url, demo) {
    const organization = new Organization(url, demo);
    await organization.owner.run(SIGN_IN, { input: demo.owner });
    return organization;
  }

  async createKey(scopes, more = {}) {
    const { apiKey, secret } = await this.owner.run(CREATE_KEY, {
      input: { name: 'Key', scopes, ...more },
    });
    return Object.assign(Client.withKey(this.url, secret), { ...apiKey, secret });
  }

  async addMember(role) {
    const email = `${randomUUID()}@example.com`;
    const { invitationUrl } = await this.owner.run(INVITE, { input: { email, role } });
    const member = new Client(this.url);
    const input = { token: invitationUrl.split('#')[1], name: role, password: 'a long password' };
    const { user } = await member.run(ACCEPT, { input });
    return Object.assign(member, { email, userId: user.id });
  }

  async openRaffle(more = {}) {
    const { raffle } = await this.owner.run(CREATE_RAFFLE, { input: { ...RAFFLE, ...more } });
    await this.owner.run(
      'mutation ($id: ID!) { publishRaffle(id: $id) { raffle { id } } }',
      raffle,
    );
    return raffle.id;
  }

  do(mutation, id) {
    return this.owner.run(byId(mutation), { id });
  }

  async upload(bytes) {
    const { id, url } = await this.owner.run('mutation { createUpload { id url } }');
    assert.equal((await fetch(url, { method: 'PUT', body: bytes })).status, 204);
    return id;
  }

  async startImport(raffleId, bytes, more = {}) {
    const input = { raffleId, uploadId: await this.upload(bytes), dryRun: false, ...more };
    const { salesImport } = await this.owner.run(
      'mutation ($input: ImportSalesInput!) { importSales(input: $input) { salesImport { id } } }',
      { input },
    );
    return salesImport;
  }

  /** Needs a worker. Returns the finished import. */
  async importSales(...args) {
    const started = await this.startImport(...args);
    return eventually(async () => {
      const run = await this.owner.run(SALES_IMPORT, started);
      return run.status !== 'RUNNING' && run;
    });
  }

  async exportUrl(kind, raffleId, include = [], member = this.owner) {
    const mutation =
      'mutation ($kind: ExportKind!, $raffleId: ID, $include: [OrderInclusion!]) { createExport(kind: $kind, raffleId: $raffleId, include: $include) { url } }';
    return (await member.run(mutation, { kind, raffleId, include })).url;
  }

  async statusOf({ id }) {
    return (await this.api.read(`/v1/orders/${id}`)).status;
  }

  async createEndpoint(url, more = {}) {
    const { endpoint, secret } = await this.owner.run(CREATE_ENDPOINT, {
      input: { product: 'RAFFLES', url, ...more },
    });
    return { ...endpoint, secret };
  }

  /** The whole reply to a reservation. */
  tryReserve(fields = {}, { raffleId = this.raffleId, key = randomUUID(), api = this.api } = {}) {
    const body = { ...BUYER, ...(fields.numbers ? {} : { quantity: 1 }), ...fields };
    return api.request('POST', `/v1/raffles/${raffleId}/orders`, {
      body,
      headers: { 'idempotency-key': key },
    });
  }

  /** The order of a reservation that must succeed. */
  async reserve(fields = {}, options = {}) {
    const { status, body, text } = await this.tryReserve(fields, options);
    assert.equal(status, 201, text);
    return body.data;
  }

  async buy(fields = {}, options = {}) {
    const order = await this.reserve(fields, options);
    await this.owner.run(CONFIRM, { id: order.id });
    return order;
  }
}
