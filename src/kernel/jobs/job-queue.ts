import type pg from 'pg';
import { PgBoss } from 'pg-boss';
import type { Context } from '../context.ts';
import type { Database } from '../database/database.ts';
import type { Logger } from '../log.ts';
import type { Job } from './job.ts';

const KEEP_FINISHED_JOBS_SECONDS = 600;
const STOP_TIMEOUT_MS = 15_000;

/** pg-boss, reduced to what Kermes needs: jobs written in a transaction, and their workers. */
export class JobQueue {
  readonly #boss: PgBoss;
  readonly #jobs: Job[];
  readonly #log: Logger;
  #worker: (() => Context) | null = null;

  constructor(
    { connectionString, stream }: pg.ClientConfig,
    jobs: Job[],
    isWorker: boolean,
    log: Logger,
  ) {
    this.#jobs = jobs;
    this.#log = log;
    const pool = { connectionString, stream, application_name: 'kermes-queue', max: 4 };
    this.#boss = new PgBoss({
      ...pool,
      supervise: isWorker,
      schedule: isWorker,
      useListenNotify: isWorker,
      cronMonitorIntervalSeconds: 1,
      superviseIntervalSeconds: 5,
      maintenanceIntervalSeconds: KEEP_FINISHED_JOBS_SECONDS,
    });
    this.#boss.on('error', (error) => log.error({ err: error }, 'job queue error'));
  }

  /** Installs pg-boss's schema and the queues. Call it under the start-up lock. */
  async open(): Promise<void> {
    await this.#boss.start();
    for (const { name, schedule, queue } of this.#jobs) {
      const options = { notify: true, deleteAfterSeconds: KEEP_FINISHED_JOBS_SECONDS, ...queue };
      // At most one occurrence of a schedule waits, so a slow run leaves no pile behind it.
      await this.#boss.createQueue(name, { ...options, policy: schedule ? 'short' : 'standard' });
      await this.#boss.updateQueue(name, options);
    }
  }

  /** Writes the job through `db`, so that it commits or rolls back with that transaction. */
  async enqueue<Data extends object>(
    db: Database,
    job: Job<Data>,
    batch: Data[],
    delaySeconds?: number,
  ): Promise<void> {
    const rows = batch.map((data) => ({ data, startAfter: delaySeconds }));
    if (rows.length > 0) await this.#boss.insert(job.name, rows, { db: db.connection });
  }

  async startWorking(createContext: () => Context): Promise<void> {
    this.#worker = createContext;
    for (const job of this.#jobs) {
      const options = {
        batchSize: job.batchSize ?? 1,
        localConcurrency: job.concurrency ?? 1,
        burstWhenBatchFull: true,
        // A commit wakes the workers, so polling is only for retries and lost notifications.
        notifyPollingIntervalSeconds: job.schedule ? 30 : 5,
      };
      const workerId = await this.#boss.work(job.name, options, async (fetched) => {
        const ctx = createContext();
        const batch = fetched.map(({ data }) => data);
        await job.run(ctx, batch).catch((error: unknown) => {
          ctx.log.error({ err: error, job: job.name }, 'job failed');
          ctx.metrics?.jobs.inc({ job: job.name, outcome: 'failed' });
          // pg-boss stores what is thrown, and the original may quote personal data.
          throw new Error('The job failed; the log has the cause.');
        });
        ctx.metrics?.jobs.inc({ job: job.name, outcome: 'succeeded' });
        // Several jobs of one commit send one notification, so look again before resting.
        if (!job.schedule && batch.length === options.batchSize) this.#boss.notifyWorker(workerId);
      });
      if (job.schedule) {
        await this.#boss.schedule(job.name, job.schedule, null, { precision: 'second' });
      }
    }
  }

  async close(): Promise<void> {
    // Jobs that it cannot hand back now run again when their time is up.
    await this.#boss
      .stop({ graceful: true, timeout: STOP_TIMEOUT_MS })
      .catch((error: unknown) => this.#log.error({ err: error }, 'job queue did not stop cleanly'));
    const ctx = this.#worker?.();
    if (ctx) await Promise.all(this.#jobs.map(async (job) => job.stop?.(ctx)));
  }
}
