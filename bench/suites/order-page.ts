import assert from 'node:assert/strict';
import { Client } from 'undici';
import { present } from '../../src/kernel/collections.ts';
import { tenantOf } from '../../src/kernel/context.ts';
import { createApiKey } from '../../src/platform/keys/create-api-key.ts';
import type { Result, Suite } from '../support/compare.ts';
import { compare, memoryResult } from '../support/compare.ts';
import type { Request } from '../support/load.ts';
import { requestsPerSecond, send } from '../support/load.ts';
import { seedOrders } from '../support/seed-orders.ts';
import { onStage } from '../support/stage.ts';

const CONNECTIONS = 16;
const SHARED_FIELDS = `code raffleId status qty numbers totalCents currency channel externalRef
  expiresAt createdAt updatedAt paidAt cancelledAt`;
const KERMES_QUERY = `query ($first: Int) { orders(first: $first) {
  nodes { id ${SHARED_FIELDS} buyer { name email phone } } pageInfo { endCursor hasNextPage } } }`;
const PEER_QUERY = `query ($first: Int, $tenant: UUID) {
  allOrders(first: $first, condition: { tenantId: $tenant }, orderBy: [CREATED_AT_DESC, ROW_ID_DESC]) {
    nodes { rowId ${SHARED_FIELDS} buyerName buyerEmail buyerPhone } pageInfo { endCursor hasNextPage } } }`;

function graphql(query: string, variables: object, headers = {}): Request {
  const body = JSON.stringify({ query, variables });
  return {
    method: 'POST',
    path: '/graphql',
    headers: { 'content-type': 'application/json', ...headers },
    body,
  };
}

/** The newest page of orders, against PostGraphile. */
export const orderPage: Suite = (cluster, { rounds, seconds, scale }) =>
  onStage(cluster, async (stage) => {
    const orders = Math.round(1_000_000 * scale);
    await seedOrders(stage.ctx, orders);
    const manyKeys: string[] = [];
    while (manyKeys.length < 100) {
      manyKeys.push(
        (await createApiKey(stage.ctx, { name: 'Key', scopes: ['orders:read'] })).secret,
      );
    }
    const kermes = await stage.startKermes();
    const peer = await stage.start(['bench/peers/postgraphile.ts']);

    /** Checks the first reply's orders, then requires every other one to equal it. */
    const reader =
      (url: string, size: number, requests: Request[]) => async (): Promise<number> => {
        const client = new Client(url);
        const { body: expected } = await send(client, present(requests[0]));
        await client.close();
        const firstNumbers = [...expected.toString().matchAll(/"numbers":\[(\d+)/g)].map(
          ([, number]) => Number(number),
        );
        assert.deepEqual(
          firstNumbers,
          Array.from({ length: size }, (_, index) => 3 * (orders - index)),
          expected.toString(),
        );
        let turn = 0;
        return requestsPerSecond({
          url,
          seconds,
          connections: CONNECTIONS,
          request: () => present(requests[turn++ % requests.length]),
          isRight: (status, body) => status === 200 && body.equals(expected),
        });
      };

    const results: Result[] = [];
    const bearer = (key: string): Record<string, string> => ({ authorization: `Bearer ${key}` });
    for (const first of [25, 100]) {
      const rest = (key: string): Request => ({
        method: 'GET',
        path: `/v1/orders?limit=${first}`,
        headers: bearer(key),
      });
      const postGraphile = reader(peer.url, first, [
        graphql(PEER_QUERY, { first, tenant: tenantOf(stage.ctx) }),
      ]);
      const ways = {
        'REST, one key': [rest(stage.apiKey)],
        'REST, 100 keys': manyKeys.map(rest),
        GraphQL: [graphql(KERMES_QUERY, { first }, bearer(stage.apiKey))],
      };
      for (const [way, requests] of Object.entries(ways)) {
        const work = `${first} of ${orders.toLocaleString('en')} orders, ${way}`;
        const contenders = {
          Kermes: reader(kermes.url, first, requests),
          PostGraphile: postGraphile,
        };
        results.push(await compare({ work, unit: 'requests/s' }, rounds, contenders));
      }
    }
    return [...results, memoryResult('Server memory after the order pages', kermes)];
  });
