import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../../src/kernel/clock.ts';
import { present } from '../../../src/kernel/collections.ts';
import { systemContext, tenantOf } from '../../../src/kernel/context.ts';
import { sql } from '../../../src/kernel/database/sql.ts';
import type { Demo } from '../../../src/platform/demo/create-demo.ts';
import { createDemo } from '../../../src/platform/demo/create-demo.ts';
import { orderCreated, orderExpired } from '../../../src/products/raffles/orders/order.events.ts';
import type { DeliveryStage } from '../../support/delivery-stage.ts';
import { monotonicMs, withReceiver } from '../../support/delivery-stage.ts';
import { bearer, get, reservation, SIGN_IN } from '../../support/requests.ts';
import { openRaffle } from '../../support/seed-orders.ts';
import type { Stage } from '../../support/stage.ts';
import type { Reply, Traffic } from './traffic.ts';
import { keepBusy, keepPace } from './traffic.ts';

const READ_EVERY_MS = 50;
const RESERVE_EVERY_MS = 50;
/** One reservation in so many has its hold cut to half a second. */
const LAPSING = 4;
/** A hold or a webhook that is still due by then counts as being as late as it is. */
const PATIENCE_MS = 20 * SECOND;

/** In milliseconds. */
export interface Experience {
  errors: string[];
  reads: number[];
  reservations: number[];
  signIns: number[];
  latestHold: number;
  latestWebhook: number;
}

interface Belongings {
  demo: Demo;
  raffleId: string;
  deliveries: DeliveryStage;
  signsIn: boolean;
}

/** Tenant B, whose day is the same whatever its neighbours do. */
export class Bystander {
  readonly #traffic: Traffic;
  readonly #own: Belongings;
  #orders = 0;

  private constructor(traffic: Traffic, own: Belongings) {
    this.#traffic = traffic;
    this.#own = own;
  }

  static async on(stage: Stage, traffic: Traffic, signsIn: boolean): Promise<Bystander> {
    const demo = await createDemo(stage.ctx.services);
    const ctx = systemContext(stage.ctx.services, demo.tenant_id);
    const deliveries = await withReceiver({ ...stage, ctx });
    await deliveries.addEndpoints(1, '/timed', orderCreated, orderExpired);
    return new Bystander(traffic, { demo, deliveries, signsIn, raffleId: await openRaffle(ctx) });
  }

  async live(until: AbortSignal): Promise<Experience> {
    const traffic = this.#traffic;
    const { demo, raffleId, signsIn } = this.#own;
    const since = new Date().toISOString();
    const errors: string[] = [];
    const reads: number[] = [];
    const reservations: number[] = [];
    const signIns: number[] = [];

    async function time<Data>(into: number[], ask: Promise<Reply<Data>>): Promise<Data | void> {
      const started = performance.now();
      const { data, failure } = await ask;
      into.push(performance.now() - started);
      if (failure) errors.push(failure.code);
      return data;
    }
    const reserve = async (): Promise<void> => {
      const serial = ++this.#orders;
      const request = reservation(demo.api_key, raffleId, serial, 1);
      const order = await time(reservations, traffic.send<{ id: string }>(request));
      if (order && serial % LAPSING === 0) await this.#shortenHold(order.id);
    };
    const signIn = async (): Promise<void> => {
      // So that the first try is behind the strangers', not ahead of them.
      await sleep(200);
      await time(signIns, traffic.asStranger(SIGN_IN, { input: demo.owner }));
    };

    const list = get('/v1/orders', bearer(demo.api_key));
    await Promise.all([
      keepPace(READ_EVERY_MS, until, () => time(reads, traffic.send(list))),
      keepPace(READ_EVERY_MS, until, () => time(reads, traffic.readPublicPage(raffleId))),
      keepPace(RESERVE_EVERY_MS, until, reserve),
      keepBusy({ clients: signsIn ? 1 : 0, everyMs: SECOND }, until, signIn),
    ]);
    const latestHold = await this.#latestHold(since);
    const latestWebhook = await this.#latestWebhook(since);
    return { errors, reads, reservations, signIns, latestHold, latestWebhook };
  }

  async #shortenHold(orderId: string): Promise<void> {
    await this.#own.deliveries.ctx.db.sql.query(
      sql`update orders set expires_at = now() + interval '0.5 seconds' where id = ${orderId}`,
    );
  }

  /** From the end of a hold to its expiry. */
  async #latestHold(since: string): Promise<number> {
    const { ctx } = this.#own.deliveries;
    const patience = AbortSignal.timeout(PATIENCE_MS);
    for (;;) {
      const [found] = await ctx.db.sql.query<{ isDue: boolean; late: number }>(sql`
        select bool_or(status = 'pending') as "isDue",
               1000 * date_part('epoch', max(case status when 'pending' then now() else updated_at end - expires_at)) as late
        from orders
        where tenant_id = ${tenantOf(ctx)} and created_at >= ${since} and expires_at < now() + interval '1 minute'`);
      const { isDue, late } = present(found);
      if (!isDue || patience.aborted) return late;
      await sleep(100);
    }
  }

  /** From an event's making to its arrival. */
  async #latestWebhook(since: string): Promise<number> {
    const { deliveries } = this.#own;
    const events = await deliveries.ctx.db.sql.query<{ id: string; at: number }>(sql`
      select id, 1000 * date_part('epoch', created_at) as at from events
      where tenant_id = ${tenantOf(deliveries.ctx)} and created_at >= ${since}`);
    const patience = AbortSignal.timeout(PATIENCE_MS);
    const arrivals: Record<string, number> = {};
    while (!patience.aborted && events.some(({ id }) => !arrivals[id])) {
      await sleep(100);
      Object.assign(arrivals, (await deliveries.report()).arrivals);
    }
    const now = monotonicMs();
    const toWallClock = Date.now() - now;
    return Math.max(...events.map(({ id, at }) => (arrivals[id] ?? now) + toWallClock - at));
  }
}
