import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import {
  DatabaseUnavailableError,
  isAfterFailure,
  isDatabaseUnreachable,
  isLockTimeout,
} from './database-errors.ts';
import type { Lease, Send } from './pipeline.ts';
import { sendPipelined, sharingConnections } from './pipeline.ts';
import type { PoolPlan } from './pool-plans.ts';
import { Slots } from './slots.ts';
import { Statements } from './statements.ts';

/** However many wait for a lock, the rest of the share is left to work that does not need it. */
const RETRIES_AT_ONCE = 2;
/** In a long queue the time goes by between turns, although the lock keeps changing hands. */
const FEWEST_RETRIES = 5;
const FIRST_PAUSE_MS = 20;
const LONGEST_PAUSE_MS = 500;

export interface TransactionOptions {
  /** False for work that has other things to do, and comes back later. It gets the lock timeout. */
  outwaitsLocks?: boolean;
}

/** The part of a pool that one tenant may use. */
export class Share {
  /** Each of these commits by itself. */
  readonly statements: Statements;
  readonly #pool: pg.Pool;
  readonly #plan: PoolPlan;
  readonly #limits: Slots[];
  readonly #retries = new Slots(RETRIES_AT_ONCE);

  /** A connection takes a slot of each of the `limits`, in their order. */
  constructor(pool: pg.Pool, plan: PoolPlan, limits: Slots[]) {
    this.#pool = pool;
    this.#plan = plan;
    this.#limits = limits;
    const sendTogether = sharingConnections(() => this.#lease());
    this.statements = new Statements({
      send: (query) => this.#outwaitingLocks(() => this.#sendAlone(query)),
      sendShort: (query) => this.#outwaitingLocks(() => sendTogether(query)),
    });
  }

  transact<Result>(
    work: (statements: Statements) => Promise<Result>,
    { outwaitsLocks = true }: TransactionOptions,
  ): Promise<Result> {
    if (!outwaitsLocks) return this.#transactOnce(work);
    return this.#outwaitingLocks(() => this.#transactOnce(work));
  }

  async #transactOnce<Result>(work: (statements: Statements) => Promise<Result>): Promise<Result> {
    using lease = await this.#lease();
    const { client } = lease;
    try {
      await client.query('begin');
      const result = await runOn(client, work);
      // After a failure that the work swallowed, PostgreSQL answers a commit with a rollback.
      const { command } = await client.query('commit');
      if (command !== 'COMMIT') throw new Error('The transaction was rolled back.');
      return result;
    } catch (error) {
      // It fails only on a dead connection, and the error that caused it says more about that.
      await client.query('rollback').catch(() => (lease.isBroken = true));
      throw error;
    }
  }

  async #sendAlone(query: pg.QueryConfig): Promise<pg.QueryResult> {
    using lease = await this.#lease();
    try {
      return await lease.client.query(query);
    } catch (error) {
      lease.isBroken = isDatabaseUnreachable(error);
      throw error;
    }
  }

  /** Work that meets a lock has changed nothing. It pauses without a connection, and starts again. */
  #outwaitingLocks<Result>(work: () => Promise<Result>): Promise<Result> {
    return work().catch((error: unknown) => {
      if (!isLockTimeout(error)) throw error;
      return this.#retry(work, error);
    });
  }

  async #retry<Result>(work: () => Promise<Result>, lockTimeout: unknown): Promise<Result> {
    const { lockRetryMs, connectionWaitMs } = this.#plan;
    const deadline = performance.now() + lockRetryMs;
    const lastTurnAt = deadline + connectionWaitMs;
    for (let retries = 0; retries < FEWEST_RETRIES || performance.now() < deadline; retries++) {
      const pause = Math.min(FIRST_PAUSE_MS * 2 ** retries, LONGEST_PAUSE_MS);
      await sleep(pause * (0.5 + Math.random()));
      if (performance.now() > lastTurnAt || !(await this.#retries.take(lastTurnAt))) break;
      try {
        return await work();
      } catch (error) {
        if (!isLockTimeout(error)) throw error;
      } finally {
        this.#retries.giveBack();
      }
    }
    throw lockTimeout;
  }

  async #lease(): Promise<Lease> {
    const deadline = performance.now() + this.#plan.connectionWaitMs;
    using taking = new DisposableStack();
    for (const limit of this.#limits) {
      if (!(await limit.take(deadline))) {
        throw new DatabaseUnavailableError(
          `No connection of ${this.#plan.name} came free in time.`,
        );
      }
      taking.defer(() => limit.giveBack());
    }
    const client = await this.#pool.connect();
    const taken = taking.move();
    const lease: Lease = {
      client,
      isBroken: false,
      [Symbol.dispose]() {
        client.release(lease.isBroken);
        taken.dispose();
      },
    };
    return lease;
  }
}

async function runOn<Result>(
  client: pg.PoolClient,
  work: (statements: Statements) => Promise<Result>,
): Promise<Result> {
  let firstFailure: unknown;
  // Statements that left together fail together, and any of them may be the first to be noticed.
  const send: Send = (query) =>
    sendPipelined(client, query).catch((error: unknown) => {
      firstFailure ??= error;
      throw isAfterFailure(error) ? firstFailure : error;
    });
  using statements = new Statements({ send, sendShort: send });
  return await work(statements);
}
