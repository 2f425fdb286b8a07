import { SECOND } from '../clock.ts';
import { present } from '../collections.ts';
import type { Context, Transaction } from '../context.ts';
import { systemContext, transaction } from '../context.ts';
import { isLockTimeout } from '../database/database-errors.ts';
import { restAfterBatch } from '../threads/pace.ts';

const LOOK_AGAIN_MS = 250;
const SET_ASIDE_MS = SECOND;

export interface Chore {
  tenantId: string;
  /** The same whenever this chore is found. */
  name: string;
  /** Returns whether there may be more. */
  doBatch(tx: Transaction): Promise<boolean>;
}

/**
 * Does all that is due, a batch to a transaction. Tenants take turns, and so do each one's chores.
 * What comes due meanwhile joins in, and what is locked or fails is left for later.
 */
export async function sweep(ctx: Context, findDue: () => Promise<Chore[]>): Promise<void> {
  const rota = new Rota();
  const setAsideUntil = new Map<string, number>();
  do {
    for (const chore of await findDue())
      if ((setAsideUntil.get(chore.name) ?? 0) <= performance.now()) rota.add(chore);

    const lookAgainAt = performance.now() + LOOK_AGAIN_MS;
    for (const chore of rota.turns()) {
      try {
        const startedAt = performance.now();
        if (await doBatch(ctx, chore)) {
          rota.add(chore);
          await restAfterBatch(chore.tenantId, startedAt);
        }
      } catch (error) {
        setAsideUntil.set(chore.name, performance.now() + SET_ASIDE_MS);
        if (!isLockTimeout(error)) ctx.log.error({ err: error, chore: chore.name }, 'sweep failed');
      }
      if (performance.now() >= lookAgainAt) break;
    }
  } while (!rota.isEmpty);
}

/** It does wait briefly for a lock: a busy raffle is nearly always locked, and would never be swept. */
function doBatch({ services }: Context, chore: Chore): Promise<boolean> {
  const ctx = systemContext(services, chore.tenantId);
  return transaction(ctx, (tx) => chore.doBatch(tx), { outwaitsLocks: false });
}

/** Maps keep the order of insertion, so whatever is taken out and added again goes last. */
class Rota {
  readonly #byTenant = new Map<string, Map<string, Chore>>();

  get isEmpty(): boolean {
    return this.#byTenant.size === 0;
  }

  add(chore: Chore): void {
    this.#byTenant.getOrInsertComputed(chore.tenantId, () => new Map()).set(chore.name, chore);
  }

  *turns(): Generator<Chore> {
    for (const [tenantId, chores] of this.#byTenant) {
      const chore = present(chores.values().next().value);
      chores.delete(chore.name);
      this.#byTenant.delete(tenantId);
      if (chores.size > 0) this.#byTenant.set(tenantId, chores);
      yield chore;
    }
  }
}
