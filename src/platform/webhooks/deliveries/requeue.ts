import type { SqlBool } from 'kysely';
import { now } from '../../../kernel/clock.ts';
import type { Transaction } from '../../../kernel/context.ts';
import { updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { Event } from '../../events/event.entity.ts';
import { takeDailyEvents } from '../../plans/daily-events.sql.ts';
import { today } from '../../plans/quotas.ts';
import { WebhookEndpoint } from '../endpoints/endpoint.entity.ts';
import { wakeEndpoints } from '../engine/deliver.job.ts';
import type { DeliveryStatus } from './delivery.entity.ts';
import { WebhookDelivery } from './delivery.entity.ts';
import type { EventHeader } from './queue-deliveries.ts';
import { newDelivery } from './queue-deliveries.ts';
import { insertOrReopen } from './requeue.sql.ts';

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
  const deliveries = allowed.map((event) => newDelivery(tx, endpoint, event));
  await insertOrReopen(tx, deliveries, states);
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
  const stored = await lockEvents(
    tx,
    events.map(({ id }) => id),
  );
  const counted = stored.filter(({ isCounted }) => isCounted);
  const uncounted = stored.filter(({ isCounted }) => !isCounted);
  const { granted, refusal } = await takeDailyEvents(tx, today(tx), uncounted.length);
  if (refusal === 'api_not_in_plan') return [];
  const allowed = new Set([...counted, ...uncounted.slice(0, granted)].map(({ id }) => id));
  return events.filter(({ id }) => allowed.has(id));
}

/** The lock keeps retention away from the events until their deliveries are written. */
function lockEvents(tx: Transaction, ids: string[]): Promise<{ id: string; isCounted: SqlBool }[]> {
  return tx.db
    .kysely({ Event, WebhookDelivery })
    .selectFrom('Event as event')
    .select((eb) => {
      const sent = eb
        .selectFrom('WebhookDelivery')
        .select('id')
        .whereRef('eventId', '=', 'event.id')
        .where('status', '<>', 'skipped')
        .offset(0); // Keeps it one look-up for each event, whatever the statistics say.
      return ['id', eb('isTest', '=', true).or(eb.exists(sent)).as('isCounted')];
    })
    .where((eb) => eb('id', '=', eb.fn.any(eb.val(ids))))
    .orderBy('id')
    .forKeyShare()
    .execute();
}
