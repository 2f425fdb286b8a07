import assert from 'node:assert/strict';
import { DAY, fromNow } from '../../src/kernel/clock.ts';
import { present } from '../../src/kernel/collections.ts';
import { tenantOf } from '../../src/kernel/context.ts';
import { writeCursor } from '../../src/kernel/pagination/cursor.ts';
import { listName } from '../../src/kernel/pagination/page-request.ts';
import { Order } from '../../src/products/raffles/orders/order.entity.ts';
import type { Result, Suite } from '../support/compare.ts';
import { compare, memoryResult, percentile } from '../support/compare.ts';
import type { Request } from '../support/load.ts';
import { latencies } from '../support/load.ts';
import type { Child } from '../support/processes.ts';
import { bearer, get, graphql, signIn } from '../support/requests.ts';
import { seedOrders, seedSales, settle } from '../support/seed-orders.ts';
import type { Stage } from '../support/stage.ts';
import { onStage } from '../support/stage.ts';

const SECONDS_EACH = 0.3;
const OVERVIEW = `query ($from: TimeBound) {
  raffleAttention { pendingOrders refundsOwed openSupportTickets }
  sales(groupBy: DAY, from: $from, first: 100) { nodes { day currency netCents } } }`;

interface Seeded {
  server: Child;
  requests: Record<string, Request>;
}

async function prepare(stage: Stage, orders: number): Promise<Seeded> {
  const { ctx } = stage;
  const raffleId = await seedOrders(ctx, orders);
  await seedSales(ctx, raffleId);
  await settle(ctx);
  const server = await stage.startKermes();
  const session = await signIn(server.url, stage.demo);
  const rest = (path: string): Request => get(`/v1${path}`, bearer(stage.apiKey));
  const ago = (days: number): string => fromNow(ctx.clock, -days * DAY);

  const [oldest] = await ctx.db.em.find(
    Order,
    { tenantId: tenantOf(ctx) },
    { orderBy: { createdAt: 'asc', id: 'asc' }, offset: 25, limit: 1 },
  );
  assert.ok(oldest);
  const lastPage = writeCursor(ctx, listName(Order.name, {}), [oldest.createdAt, oldest.id]);
  const requests = {
    Orders: rest('/orders'),
    'Orders, the last page': rest(`/orders?cursor=${lastPage}`),
    'Orders of a common status': rest('/orders?status=paid'),
    'Orders of a rare status': rest('/orders?status=cancelled'),
    'Orders of a small raffle': rest(`/orders?raffle_id=${String(stage.demo.raffle_id)}`),
    'Orders of a raffle and status': rest(`/orders?raffle_id=${raffleId}&status=expired`),
    'Orders of a past period': rest(`/orders?created_from=${ago(200)}&created_to=${ago(190)}`),
    'Orders changed in the last day': rest(`/orders?updated_since=${ago(1)}`),
    'Orders changed since now': rest(`/orders?updated_since=${ago(0)}`),
    'An order by its code': rest(`/orders/${oldest.code}`),
    Raffles: rest('/raffles'),
    Tickets: rest(`/raffles/${raffleId}/tickets`),
    Events: rest('/events'),
    Availability: rest(`/raffles/${raffleId}/availability`),
    Sales: rest('/sales'),
    'Sales of a month by day': rest(`/sales?group_by=day&from=${ago(30)}`),
    "The dashboard's overview": graphql(OVERVIEW, { from: ago(30) }, session),
  };
  return { server, requests };
}

/** One client's median latency, on two databases that differ tenfold. */
export const growth: Suite = (cluster, { rounds, scale }) => {
  const [few, many] = [100_000 * scale, 1_000_000 * scale];
  const named = (orders: number): string => `${orders.toLocaleString('en')} orders`;
  const median =
    ({ server, requests }: Seeded, work: string) =>
    async (): Promise<number> =>
      percentile(
        await latencies(server.url, present(requests[work]), { seconds: SECONDS_EACH }),
        0.5,
      );

  async function measure(small: Seeded, large: Seeded): Promise<Result[]> {
    const results = [];
    for (const work of Object.keys(large.requests)) {
      const contenders = { [named(many)]: median(large, work), [named(few)]: median(small, work) };
      results.push(await compare({ work, unit: 'ms' }, rounds, contenders));
    }
    return [...results, memoryResult('Server memory after the lists', large.server)];
  }

  const onSeededStage = (
    orders: number,
    work: (seeded: Seeded) => Promise<Result[]>,
  ): Promise<Result[]> =>
    onStage(cluster, async (stage) => work(await prepare(stage, orders)), { withHistory: true });
  return onSeededStage(few, (small) => onSeededStage(many, (large) => measure(small, large)));
};
