import type { Context } from '../../../kernel/context.ts';
import { tenantOf } from '../../../kernel/context.ts';
import { sql } from '../../../kernel/database/sql.ts';
import { newOwned } from '../../../kernel/database/tenant-owned.ts';
import type { Event } from '../../events/event.entity.ts';
import { WebhookEndpoint } from '../endpoints/endpoint.entity.ts';
import { deliverWebhooks } from '../engine/deliver.job.ts';
import { WebhookDelivery } from './delivery.entity.ts';

export async function queueDeliveries(tx: Context, events: Event[]): Promise<void> {
  const endpoints = await tx.db.select(
    WebhookEndpoint,
    sql`where tenant_id = ${tenantOf(tx)} and status = 'active'`,
  );
  const deliveries = events.flatMap((event) =>
    endpoints
      .filter((endpoint) => subscribes(endpoint, event))
      .map((endpoint): WebhookDelivery => {
        const owned = newOwned(tx);
        const ids = { endpointId: endpoint.id, eventId: event.id };
        return { ...owned, ...ids, status: 'pending', attemptCount: 0, dueAt: owned.createdAt };
      }),
  );
  await tx.db.insert(WebhookDelivery, deliveries);
  const endpointIds = new Set(deliveries.map(({ endpointId }) => endpointId));
  await tx.jobs.enqueue(
    tx.db,
    deliverWebhooks,
    [...endpointIds].map((endpointId) => ({ endpointId })),
  );
}

function subscribes({ product, eventTypes }: WebhookEndpoint, event: Event): boolean {
  return product === event.product && (eventTypes.length === 0 || eventTypes.includes(event.type));
}
