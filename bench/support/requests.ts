import assert from 'node:assert/strict';
import { present } from '../../src/kernel/collections.ts';
import type { Demo } from '../../src/platform/demo/create-demo.ts';
import type { Request } from './load.ts';

type Headers = Record<string, string>;

export const SIGN_IN = 'mutation ($input: SignInInput!) { signIn(input: $input) { user { id } } }';
export const CONFIRM =
  'mutation ($id: ID!) { confirmPayment(input: { orderId: $id }) { order { id } } }';

export function bearer(key: string): Headers {
  return { authorization: `Bearer ${key}` };
}

export function get(path: string, headers: Headers = {}): Request {
  return { method: 'GET', path, headers };
}

export function post(path: string, body: object, headers: Headers = {}): Request {
  return {
    method: 'POST',
    path,
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  };
}

export function graphql(query: string, variables: object, headers?: Headers): Request {
  return post('/graphql', { query, variables }, headers);
}

/** Scattered, as real ones are in their index. */
export function phoneOf(serial: number): string {
  return String(2_000_000_000 + ((serial * 2_654_435_761) % 7_999_999_999));
}

/** Random numbers for a new buyer. The same serial repeats the request. */
export function reservation(
  apiKey: string,
  raffleId: string,
  serial: number,
  quantity: number,
): Request {
  const order = {
    buyer_name: 'Ana Compradora',
    buyer_email: `buyer${serial}@example.com`,
    buyer_phone: phoneOf(serial),
    whatsapp_consent: true,
    age_confirmed: true,
    quantity,
  };
  return post(`/v1/raffles/${raffleId}/orders`, order, {
    ...bearer(apiKey),
    'idempotency-key': `benchmark-${serial}`,
  });
}

/** The header of the owner's session. */
export async function signIn(url: string, { owner }: Demo): Promise<Headers> {
  const reply = await fetch(`${url}/graphql`, graphql(SIGN_IN, { input: owner }) as RequestInit);
  return { cookie: present(reply.headers.get('set-cookie')?.split(';')[0]) };
}

/** The value of the operation's root field. */
export async function run<Value>(
  url: string,
  session: Headers,
  query: string,
  variables = {},
): Promise<Value> {
  const reply = await fetch(`${url}/graphql`, graphql(query, variables, session) as RequestInit);
  const { data, errors } = (await reply.json()) as {
    data: Record<string, Value>;
    errors?: unknown;
  };
  assert.equal(errors, undefined, JSON.stringify(errors));
  return Object.values(data)[0] as Value;
}
