import type { Queue, QueueOptions } from 'pg-boss';
import type { Context } from '../context.ts';

export interface Job<Data = unknown> {
  name: string;
  /** A cron expression with a seconds field. One process runs each occurrence. */
  schedule?: string;
  /** Retries and time limits, in pg-boss's terms. */
  queue?: QueueOptions & Pick<Queue, 'deadLetter'>;
  /** How many jobs one process runs at once. */
  concurrency?: number;
  /** How many jobs `run` is given at a time. They succeed or fail together. */
  batchSize?: number;
  run(ctx: Context, batch: Data[]): Promise<void>;
  /** Records the failure once the retries are used up, also by workers that died. */
  giveUp?(ctx: Context, data: Data): Promise<void>;
  /** Finishes work that outlives `run`, when the worker stops. */
  stop?(ctx: Context): Promise<void>;
}

export function defineJob<Data extends object | null = null>(job: Job<Data>): Job<Data> {
  return job;
}

/** A job that can give up comes after its dead letter queue, which has to exist first. */
export function withDeadLetters(job: Job): Job[] {
  if (!job.giveUp) return [job];
  const deadLetters: Job = {
    name: `${job.name}-given-up`,
    queue: { retryLimit: 1000, retryDelay: 5, retryBackoff: true, retryDelayMax: 300 },
    async run(ctx, batch) {
      for (const data of batch) await job.giveUp?.(ctx, data);
    },
  };
  return [deadLetters, { ...job, queue: { ...job.queue, deadLetter: deadLetters.name } }];
}

export const EVERY_SECOND = '* * * * * *';
export const EVERY_MINUTE = '0 * * * * *';
export const EVERY_HOUR = '0 17 * * * *';
