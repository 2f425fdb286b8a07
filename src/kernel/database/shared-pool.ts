import { LRUCache } from 'lru-cache';
import type pg from 'pg';
import type { Logger } from '../log.ts';
import type { PoolPlan } from './pool-plans.ts';
import { createPool } from './pool.ts';
import { Share } from './share.ts';
import { Slots } from './slots.ts';

const REMEMBERED_TENANTS = 2000;

/** A pool that tenants take turns at. Each has only its share in the queue, so none waits behind a backlog. */
export class SharedPool implements AsyncDisposable {
  /** For the process's own work, which may use the reserve too. */
  readonly whole: Share;
  readonly #pool: pg.Pool;
  readonly #shares: LRUCache<string, Share>;

  constructor(server: pg.ClientConfig, plan: PoolPlan, log: Logger) {
    const pool = createPool(server, plan, log);
    const unreserved = new Slots(plan.size - plan.reserved);
    this.#pool = pool;
    this.whole = new Share(pool, plan, []);
    this.#shares = new LRUCache({
      max: REMEMBERED_TENANTS,
      memoMethod: () => new Share(pool, plan, [new Slots(plan.perTenant), unreserved]),
    });
  }

  shareOf(tenantId: string | undefined): Share {
    return this.#shares.memo(tenantId ?? 'no tenant');
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#pool.end();
  }
}
