import type { Context, Transaction } from '../../../kernel/context.ts';
import { insertRows } from '../../../kernel/database/rows.sql.ts';
import { newOwned } from '../../../kernel/database/tenant-owned.ts';
import { mapInSlices } from '../../../kernel/threads/slices.ts';
import type { Event } from '../../events/event.entity.ts';
import { activeEndpoints } from '../endpoints/active-endpoints.sql.ts';
import type { WebhookEndpoint } from '../endpoints/endpoint.entity.ts';
import { subscribes } from '../endpoints/endpoint.entity.ts';
import { wakeEndpoints } from '../engine/deliver.job.ts';
import { WebhookDelivery } from './delivery.entity.ts';
import { admitEvents, skipped } from './event-tally.ts';

export type EventHeader = Pick<Event, 'id' | 'product' | 'type'>;

/** Queues new events for the active endpoints that subscribe to them, within the plan. */
export async function queueDeliveries(tx: Transaction, events: EventHeader[]): Promise<void> {
  const endpoints = await activeEndpoints(tx);
  const wanted = events.filter((event) => endpoints.some((each) => subscribes(each, event)));
  if (wanted.length === 0) return;

  const { granted, refusal } = await admitEvents(
    tx,
    wanted.map(({ id }) => id),
  );
  const byEvent = await mapInSlices(wanted, (event) =>
    endpoints
      .filter((endpoint) => subscribes(endpoint, event))
      .map((endpoint) => newDelivery(tx, endpoint, event)),
  );
  const queued = byEvent.slice(0, granted).flat();
  for (const delivery of byEvent.slice(granted).flat()) Object.assign(delivery, skipped(refusal));
  await Promise.all([
    insertRows(tx, WebhookDelivery, byEvent.flat()),
    wakeEndpoints(
      tx,
      queued.map(({ endpointId }) => endpointId),
    ),
  ]);
}

export function newDelivery(
  ctx: Context,
  endpoint: WebhookEndpoint,
  event: EventHeader,
): WebhookDelivery {
  const { id, tenantId, createdAt } = newOwned(ctx);
  return {
    id,
    tenantId,
    createdAt,
    endpointId: endpoint.id,
    eventId: event.id,
    eventType: event.type,
    status: 'pending',
    reason: null,
    cycle: 1,
    cycleStartedAt: createdAt,
    attemptCount: 0,
    queuedResends: 0,
    dueAt: createdAt,
    claims: 0,
    claimedUntil: null,
  };
}
