import type { QueueOptions } from 'pg-boss';
import type { Context } from '../context.ts';

export interface Job<Data = unknown> {
  name: string;
  /** A cron expression with a seconds field. One process runs each occurrence. */
  schedule?: string;
  /** Retries and time limits, in pg-boss's terms. */
  queue?: QueueOptions;
  /** How many jobs one process runs at once. */
  concurrency?: number;
  /** How many jobs `run` is given at a time. They succeed or fail together. */
  batchSize?: number;
  run(ctx: Context, batch: Data[]): Promise<void>;
  /** Finishes work that outlives `run`, when the worker stops. */
  stop?(ctx: Context): Promise<void>;
}

export function defineJob<Data extends object | null = null>(job: Job<Data>): Job<Data> {
  return job;
}

export const EVERY_SECOND = '* * * * * *';
export const EVERY_MINUTE = '0 * * * * *';
export const EVERY_HOUR = '0 17 * * * *';
