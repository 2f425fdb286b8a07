import { MINUTE, SECOND } from '../clock.ts';

/** How many connections one kind of work has, and how long it waits. */
export interface PoolPlan {
  /** Its `application_name`. */
  name: string;
  size: number;
  /** How many of them only the process's own work may use, and no context. */
  reserved: number;
  /** How many one tenant may hold. Contexts without a tenant count as one more. */
  perTenant: number;
  connectionWaitMs: number;
  /** How long a statement keeps its connection while it waits for a lock. 0 is for ever. */
  lockTimeoutMs: number;
  /** For how long it is then tried again. */
  lockRetryMs: number;
}

const BRIEF_WAITS = { connectionWaitMs: 10 * SECOND, lockTimeoutMs: 100, lockRetryMs: 5 * SECOND };

/** The reserve admits keys and sessions. */
export const REQUESTS: PoolPlan = {
  name: 'kermes',
  size: 10,
  reserved: 2,
  perTenant: 5,
  ...BRIEF_WAITS,
};

/** The reserve delivers webhooks. */
export const JOBS: PoolPlan = {
  name: 'kermes-jobs',
  size: 7,
  reserved: 2,
  perTenant: 3,
  ...BRIEF_WAITS,
};

export const LONG_TRANSACTIONS: PoolPlan = {
  name: 'kermes-long',
  size: 3,
  reserved: 0,
  perTenant: 2,
  connectionWaitMs: 30 * MINUTE,
  lockTimeoutMs: 10 * MINUTE,
  lockRetryMs: 0,
};

/** One holds the start-up lock while the others migrate. */
export const START_UP = { name: 'kermes-start-up', size: 3, lockTimeoutMs: 0 };
