import { now } from '../../kernel/clock.ts';
import type { Services } from '../../kernel/context.ts';
import { WebhookDelivery } from '../../platform/webhooks/deliveries/delivery.entity.ts';
import { WebhookEndpoint } from '../../platform/webhooks/endpoints/endpoint.entity.ts';
import type { QueueState } from './job-queues.sql.ts';
import { readJobQueues } from './job-queues.sql.ts';

export async function readQueues(services: Services): Promise<QueueState[]> {
  const [webhooks, jobs] = await Promise.all([readWebhookQueue(services), readJobQueues(services)]);
  return [webhooks, ...jobs];
}

/** Deliveries that their endpoint holds up are left out, as more workers would not help them. */
async function readWebhookQueue({ db, clock }: Services): Promise<QueueState> {
  const due = await db.acrossTenants
    .kysely({ WebhookDelivery, WebhookEndpoint })
    .selectFrom('WebhookDelivery')
    .select(({ fn }) => [fn.countAll<number>().as('depth'), fn.min('dueAt').as('oldestAt')])
    .where('dueAt', '<=', now(clock))
    .where('endpointId', 'in', (eb) =>
      eb
        .selectFrom('WebhookEndpoint as endpoint')
        .select('endpoint.id')
        .where('endpoint.status', '=', 'active')
        .where('endpoint.nextProbeAt', 'is', null),
    )
    .executeTakeFirstOrThrow();
  return { queue: 'webhooks', ...due };
}
