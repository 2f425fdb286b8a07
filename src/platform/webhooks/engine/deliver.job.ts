import type { Transaction } from '../../../kernel/context.ts';
import { perProcess } from '../../../kernel/context.ts';
import { defineJob, EVERY_SECOND } from '../../../kernel/jobs/job.ts';
import { findEndpointsWithDueWork } from './claims.sql.ts';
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
  async run({ services }) {
    for (const id of await findEndpointsWithDueWork(services)) dispatcherOf(services).wake(id);
  },
});

/** Writes the job in the caller's transaction, whose commit then wakes a worker. */
export async function wakeEndpoints(tx: Transaction, ids: string[]): Promise<void> {
  if (ids.length > 0)
    await tx.jobs.enqueue(tx.db, deliverWebhooks, [{ endpointIds: [...new Set(ids)] }]);
}
