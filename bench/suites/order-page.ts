import assert from 'node:assert/strict';
import { Client } from 'undici';
import { present, range } from '../../src/kernel/collections.ts';
import { tenantOf, transaction } from '../../src/kernel/context.ts';
import { createApiKey } from '../../src/platform/keys/create-api-key.ts';
import type { Result, Suite } from '../support/compare.ts';
import { compare, memoryResult } from '../support/compare.ts';
import type { Request } from '../support/load.ts';
import { requestsPerSecond, send } from '../support/load.ts';
import { bearer, get, graphql } from '../support/requests.ts';
import { seedOrders, settle } from '../support/seed-orders.ts';
import { onStage } from '../support/stage.ts';

const CONNECTIONS = 16;
const SHARED_FIELDS = `code raffleId status qty numbers totalCents currency channel externalRef
  expiresAt createdAt updatedAt paidAt cancelledAt`;
const KERMES_QUERY = `query ($first: Int, $after: String) { orders(first: $first, after: $after) {
  nodes { id ${SHARED_FIELDS} buyer { name email phone } } pageInfo { endCursor hasNextPage } } }`;
const PEER_QUERY = `query ($first: Int, $after: Cursor, $tenant: UUID) {
  allOrders(first: $first, after: $after, condition: { tenantId: $tenant }, orderBy: [CREATED_AT_DESC, ROW_ID_DESC]) {
    nodes { rowId ${SHARED_FIELDS} buyerName buyerEmail buyerPhone } pageInfo { endCursor hasNextPage } } }`;

/** How many pages the clients go through when they do not all ask for the newest. */
const DIFFERENT_PAGES = 64;

type PageRequest = (cursor: string | null) => Request;

/** Follows the cursors and checks each page's orders. Later replies must equal these. */
async function walk(
  url: string,
  request: PageRequest,
  { pages, size, orders }: Record<'pages' | 'size' | 'orders', number>,
): Promise<{ request: Request; expected: Buffer }[]> {
  const client = new Client(url);
  const walked = [];
  let cursor = null;
  for (let page = 0; page < pages; page++) {
    const sent = request(cursor);
    const { body } = await send(client, sent);
    const text = body.toString();
    const firstNumbers = [...text.matchAll(/"numbers":\[(\d+)/g)].map(([, number]) =>
      Number(number),
    );
    const newest = orders - page * size;
    assert.deepEqual(
      firstNumbers,
      range(0, size - 1).map((index) => 3 * (newest - index)),
      text,
    );
    cursor = present(/"(?:endCursor|next_cursor)":"([^"]+)"/.exec(text)?.[1]);
    walked.push({ request: sent, expected: body });
  }
  await client.close();
  return walked;
}

/** Pages of orders, against PostGraphile. */
export const orderPage: Suite = (cluster, { rounds, seconds, scale }) =>
  onStage(cluster, async (stage) => {
    const orders = Math.round(1_000_000 * scale);
    await seedOrders(stage.ctx, orders);
    await settle(stage.ctx);
    const manyKeys: string[] = [];
    while (manyKeys.length < 100) {
      const input = { name: 'Key', scopes: ['orders:read'] };
      manyKeys.push((await transaction(stage.ctx, (tx) => createApiKey(tx, input))).secret);
    }
    const kermes = await stage.startKermes();
    const peer = await stage.start(['bench/peers/postgraphile.ts']);

    async function reader(
      url: string,
      requests: PageRequest[],
      size: number,
      pages: number,
    ): Promise<() => Promise<number>> {
      const expected = new Map<Request, Buffer>();
      for (const request of requests) {
        for (const page of await walk(url, request, { pages, size, orders }))
          expected.set(page.request, page.expected);
      }
      const cycle = [...expected.keys()];
      let turn = 0;
      return () =>
        requestsPerSecond({
          url,
          seconds,
          connections: CONNECTIONS,
          request: () => present(cycle[turn++ % cycle.length]),
          isRight: (status, body, request) =>
            status === 200 && body.equals(present(expected.get(request))),
        });
    }

    const results: Result[] = [];
    for (const first of [25, 100]) {
      const rest =
        (key: string): PageRequest =>
        (cursor) =>
          get(`/v1/orders?limit=${first}&cursor=${cursor ?? ''}`, bearer(key));
      const kermesQuery: PageRequest = (after) =>
        graphql(KERMES_QUERY, { first, after }, bearer(stage.apiKey));
      const peerQuery: PageRequest = (after) =>
        graphql(PEER_QUERY, { first, after, tenant: tenantOf(stage.ctx) });
      const ways: [string, PageRequest[], number][] = [
        ['the newest, REST, one key', [rest(stage.apiKey)], 1],
        ['the newest, REST, 100 keys', manyKeys.map(rest), 1],
        ['the newest, GraphQL', [kermesQuery], 1],
        ['different pages, REST', [rest(stage.apiKey)], DIFFERENT_PAGES],
      ];
      for (const [way, requests, pages] of ways) {
        const work = `${first} of ${orders.toLocaleString('en')} orders, ${way}`;
        const contenders = {
          Kermes: await reader(kermes.url, requests, first, pages),
          PostGraphile: await reader(peer.url, [peerQuery], first, pages),
        };
        results.push(await compare({ work, unit: 'requests/s' }, rounds, contenders));
      }
    }
    return [...results, memoryResult('Server memory after the order pages', kermes)];
  });
