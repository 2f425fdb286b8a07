import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import pLimit from 'p-limit';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { startDatabaseProxy } from '../../scripts/database-proxy.ts';
import { usePrivateCluster } from '../../src/cli/cluster/private-cluster.ts';
import { MINUTE } from '../../src/kernel/clock.ts';
import { present, range } from '../../src/kernel/collections.ts';
import { transaction } from '../../src/kernel/context.ts';
import type { Context } from '../../src/kernel/context.ts';
import { sql } from '../../src/kernel/database/sql.ts';
import { createApiKey } from '../../src/platform/keys/create-api-key.ts';
import 'reflect-metadata';
import { WebhookDelivery } from '../../src/platform/webhooks/deliveries/delivery.entity.ts';
import { signIn } from '../support/requests.ts';
import { openRaffle } from '../support/seed-orders.ts';
import { onStage } from '../support/stage.ts';
import { checkInvariants } from './checks.ts';
import type { Journal } from './clients.ts';
import { buy, KEY_LIMIT, NUMBERS_EACH, pressLimit } from './clients.ts';
import { FAULTS, stopPostgres } from './faults.ts';
import { overload } from './overload.ts';
import { Site } from './site.ts';

const CLIENTS = 32;
const RAFFLE_COUNT = 4;

const { values } = parseArgs({
  options: {
    orders: { type: 'string', default: '20000' },
    faults: { type: 'string', default: '30' },
    seed: { type: 'string', default: '1' },
  },
});
const orders = Number(values.orders);
const faults = Number(values.faults);
const random = xoroshiro128plus(Number(values.seed));

/** How many faults are over. Clients never get more than one fault ahead, so all meet traffic. */
let struck = 0;

/** Each kind once in a seeded order, and then again, spread evenly over the orders. */
async function strike(
  site: Site,
  journal: Journal,
  folder: string,
  signal: AbortSignal,
): Promise<void> {
  let deck: string[] = [];
  for (const turn of range(1, faults)) {
    while (journal.orders.length < (orders * turn) / (faults + 1))
      await sleep(20, null, { signal });
    if (deck.length === 0) deck = Object.keys(FAULTS);
    const name = present(deck.splice(uniformInt(random, 0, deck.length - 1), 1)[0]);
    const progress = journal.orders.length;
    const remark = await present(FAULTS[name])(site, uniformInt(random, 0, 1), folder);
    console.log(`after ${progress} orders: ${name}${remark ? ` (${remark})` : ''}`);
    struck = turn;
  }
}

async function sellThroughFaults(site: Site, folder: string): Promise<Journal> {
  const { ctx, demo } = site.stage;
  // Just large enough, so that a number that leaks shows as a refused order.
  const size = Math.ceil(orders / (2 * RAFFLE_COUNT)) * 2 * NUMBERS_EACH;
  const raffleIds = await Promise.all(range(1, RAFFLE_COUNT).map(() => openRaffle(ctx, size)));
  const limited = await transaction(ctx, (tx) =>
    createApiKey(tx, {
      name: 'Limited',
      scopes: ['orders:read'],
      rateLimitPerMinute: KEY_LIMIT,
    }),
  );
  const session = await signIn(present(site.processes.api[0]).url, demo);

  const journal: Journal = { orders: [], admitted: [], retries: 0 };
  const ending = new AbortController();
  const { signal } = ending;
  const pressing = pressLimit(site, journal, limited.secret, signal);
  const selling = pLimit(CLIENTS).map(range(1, orders), async (serial) => {
    while (serial > Math.ceil((orders * (struck + 2)) / (faults + 1)))
      await sleep(20, null, { signal });
    await buy(
      site,
      journal,
      session,
      present(raffleIds[Math.floor((serial - 1) / 2) % RAFFLE_COUNT]),
      serial,
    );
  });
  await Promise.all([selling, strike(site, journal, folder, signal)]).finally(() => ending.abort());
  await pressing;
  return journal;
}

/** Retries wait for minutes by design, so theirs are brought forward. A dead worker's claims are not. */
async function awaitDeliveries({ db }: Context): Promise<void> {
  const deadline = Date.now() + 3 * MINUTE;
  const countUnfinished = (): Promise<number> =>
    db.acrossTenants.em.count(WebhookDelivery, { dueAt: { $ne: null } });
  while (Date.now() < deadline && (await countUnfinished()) > 0) {
    await db.sql.query(
      sql`update webhook_deliveries set due_at = now() where status = 'failed' and due_at > now()`,
    );
    await sleep(500);
  }
}

await using folder = await mkdtempDisposable(join(tmpdir(), 'kermes-chaos-'));
await using started = new AsyncDisposableStack();
// The faults cut the connection that the cluster's own clean-up goes by.
const cluster = started.adopt(await usePrivateCluster(folder.path), () =>
  stopPostgres(folder.path),
);

await onStage(cluster, async (stage) => {
  await using opened = new AsyncDisposableStack();
  const site = new Site(stage, opened.use(await startDatabaseProxy(stage.databaseUrl)));
  opened.defer(async () => {
    await Promise.all(
      Object.values(site.processes)
        .flat()
        .map((child) => child.stop()),
    );
    await site.close();
  });
  await site.open();
  const journal = await sellThroughFaults(site, folder.path);
  console.log(
    `${orders} orders, half of them paid, took ${journal.retries} retries. Seed ${values.seed}.`,
  );
  await awaitDeliveries(stage.ctx);
  if (!(await checkInvariants({ db: stage.ctx.db, journal, received: site.received })))
    process.exitCode = 1;
});
await onStage(cluster, overload);
