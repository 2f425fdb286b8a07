import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { Client } from './client.ts';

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

export function phoneOf(index) {
  return `981${String(1_000_000 + index)}`;
}

/** A sample organization: its owner's session, its key with every scope, and its raffle. */
export class Organization {
  static async signIn(url, demo) {
    const organization = Object.assign(new Organization(), {
      url,
      demo,
      id: demo.tenant_id,
      raffleId: demo.raffle_id,
      owner: new Client(url),
      api: Client.withKey(url, demo.api_key),
    });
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
