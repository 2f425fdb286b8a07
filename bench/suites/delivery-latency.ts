import { setTimeout as sleep } from 'node:timers/promises';
import { present } from '../../src/kernel/collections.ts';
import type { Context } from '../../src/kernel/context.ts';
import { transaction } from '../../src/kernel/context.ts';
import { sql } from '../../src/kernel/database/sql.ts';
import { orderCreated, orderExpired } from '../../src/products/raffles/orders/order.events.ts';
import type { Result, Suite } from '../support/compare.ts';
import { figure, inTurn, percentile } from '../support/compare.ts';
import type { DeliveryStage } from '../support/delivery-stage.ts';
import {
  addGraphileJobs,
  monotonicMs,
  recordMany,
  withReceiver,
} from '../support/delivery-stage.ts';
import { onStage } from '../support/stage.ts';

/** 15 seconds of them, which includes the moment when hanging attempts time out. */
const SAMPLES = 600;
const GAP_MS = 25;

/** For single events, the milliseconds from the start of the commit to the request's arrival. */
async function sample(
  stage: DeliveryStage,
  count: number,
  beforeCommit?: (tx: Context) => Promise<void>,
): Promise<number[]> {
  const commits: [eventId: string, at: number][] = [];
  const started = monotonicMs();
  while (commits.length < count) {
    await transaction(stage.ctx, async (tx) => {
      await recordMany(tx, orderCreated, 1, 1);
      await beforeCommit?.(tx);
      const [newest] = await tx.db.sql.query<{ id: string }>(sql`select max(id) as id from events`);
      commits.push([present(newest).id, monotonicMs()]);
    });
    await sleep(Math.max(GAP_MS / 2, started + commits.length * GAP_MS - monotonicMs()));
  }
  await sleep(1500);
  const { arrivals } = await stage.report();
  return commits.map(([id, at]) => present(arrivals[id]) - at);
}

export const latency: Suite = async (cluster, { rounds }) => {
  const fresh = (measure: (stage: DeliveryStage) => Promise<number[]>) => (): Promise<number[]> =>
    onStage(cluster, async (plain) => {
      const stage = await withReceiver(plain);
      await stage.addEndpoints(1, '/timed', orderCreated);
      return measure(stage);
    });

  console.error('Measuring: commit to receiver');
  const samples = await inTurn(rounds, {
    Kermes: fresh(async (stage) => {
      await stage.startKermes();
      await sample(stage, 100);
      return sample(stage, SAMPLES);
    }),
    'Graphile Worker': fresh(async (stage) => {
      await stage.startGraphile();
      await sample(stage, 100, addGraphileJobs);
      return sample(stage, SAMPLES, addGraphileJobs);
    }),
    'Kermes, 50 hanging': fresh(async (stage) => {
      await stage.addEndpoints(50, '/hang', orderExpired);
      await stage.startKermes();
      await recordMany(stage.ctx, orderExpired, 1000, 100);
      await sample(stage, 100);
      return sample(stage, SAMPLES);
    }),
  });

  return [0.5, 0.99].map((share): Result => ({
    work: `Commit to receiver on an idle endpoint, p${share * 100}`,
    unit: 'ms',
    figures: samples.map(([name, runs]) =>
      figure(
        name,
        runs.map((run) => percentile(run, share)),
      ),
    ),
  }));
};
