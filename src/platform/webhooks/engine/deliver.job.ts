import { now } from '../../../kernel/clock.ts';
import type { Transaction } from '../../../kernel/context.ts';
import { perProcess } from '../../../kernel/context.ts';
import { sql } from '../../../kernel/database/sql.ts';
import { defineJob, EVERY_SECOND } from '../../../kernel/jobs/job.ts';
import { isDue } from './claims.ts';
import { Dispatcher } from './dispatcher.ts';

const dispatcherOf = perProcess((services) => new Dispatcher(services));

/** Starts the lanes of endpoints that have something new. It does not wait for any receiver. */
export const deliverWebhooks = defineJob<{ endpointIds: string[] }>({
  name: 'deliver-webhooks',
  batchSize: 200,
  run({ services }, batch) {
    const dispatcher = dispatcherOf(services);
    for (const id of new Set(batch.flatMap(({ endpointIds }) => endpointIds))) dispatcher.wake(id);
    return Promise.resolve();
  },
  stop: ({ services }) => dispatcherOf(services).stop(),
});

/** Finds retries and probes that have come due, and what a dead worker had claimed. */
export const deliverDueWebhooks = defineJob({
  name: 'deliver-due-webhooks',
  schedule: EVERY_SECOND,
  async run(ctx) {
    const due = await ctx.db.query<{ id: string }>(sql`
      select id from webhook_endpoints e
      where status in ('active', 'pending') and coalesce(next_probe_at <= ${now(ctx.clock)}, true)
        and (select true from webhook_deliveries where endpoint_id = e.id and ${isDue(ctx)}
             order by due_at limit 1)`);
    for (const { id } of due) dispatcherOf(ctx.services).wake(id);
  },
});

/** Writes the job in the caller's transaction, whose commit then wakes a worker. */
export async function wakeEndpoints(tx: Transaction, ids: string[]): Promise<void> {
  if (ids.length > 0)
    await tx.jobs.enqueue(tx.db, deliverWebhooks, [{ endpointIds: [...new Set(ids)] }]);
}
