import { now } from '../../../kernel/clock.ts';
import type { Transaction } from '../../../kernel/context.ts';
import { sql } from '../../../kernel/database/sql.ts';
import { updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { takeDailyEvents } from '../../plans/daily-events.sql.ts';
import { WebhookEndpoint } from '../endpoints/endpoint.entity.ts';
import { wakeEndpoints } from '../engine/deliver.job.ts';
import type { DeliveryStatus } from './delivery.entity.ts';
import { WebhookDelivery } from './delivery.entity.ts';
import type { EventHeader } from './queue-deliveries.ts';
import { newDelivery } from './queue-deliveries.ts';

export const MISSED: DeliveryStatus[] = ['failed', 'abandoned', 'skipped'];

/**
 * Opens a new cycle for the events' deliveries that are in one of these states, and queues those
 * that were never queued. Returns how many events the plan had room for.
 */
export async function requeue(
  tx: Transaction,
  endpoint: WebhookEndpoint,
  events: EventHeader[],
  states: DeliveryStatus[],
): Promise<number> {
  const allowed = await withinPlan(tx, events);
  await tx.db.insert(
    WebhookDelivery,
    allowed.map((event) => newDelivery(tx, endpoint, event)),
    sql`on conflict (event_id, endpoint_id) do update
        set status = 'pending', reason = null, attempt_count = 0, due_at = excluded.due_at,
            cycle = webhook_deliveries.cycle + 1, cycle_started_at = excluded.cycle_started_at
        where webhook_deliveries.status = any(${states})`,
  );
  return allowed.length;
}

/** The owner asked for something to be sent, so a held backlog need not wait for its next probe. */
export async function probeNow(tx: Transaction, endpoint: WebhookEndpoint): Promise<void> {
  if (endpoint.nextProbeAt)
    await updateOwned(tx, WebhookEndpoint, [endpoint], { nextProbeAt: now(tx.clock) });
  await wakeEndpoints(tx, [endpoint.id]);
}

/** An event counts against the plan once, when it is first sent anywhere. */
async function withinPlan(tx: Transaction, events: EventHeader[]): Promise<EventHeader[]> {
  // The lock keeps retention away from the events until their deliveries are written.
  const stored = await tx.db.query<{ id: string; isCounted: boolean }>(sql`
    select id, is_test or exists (
      select from webhook_deliveries where event_id = e.id and status <> 'skipped' offset 0
    ) as "isCounted"
    from events e where id = any(${events.map(({ id }) => id)}) order by id for key share`);
  const counted = stored.filter(({ isCounted }) => isCounted);
  const uncounted = stored.filter(({ isCounted }) => !isCounted);
  const { granted, refusal } = await takeDailyEvents(tx, uncounted.length);
  if (refusal === 'api_not_in_plan') return [];
  const allowed = new Set([...counted, ...uncounted.slice(0, granted)].map(({ id }) => id));
  return events.filter(({ id }) => allowed.has(id));
}
