import type { SelectQueryBuilder } from 'kysely';
import type { Transaction } from '../../../kernel/context.ts';
import { Event } from '../../events/event.entity.ts';
import type { DeliveryStatus } from '../deliveries/delivery.entity.ts';
import { WebhookDelivery } from '../deliveries/delivery.entity.ts';
import type { WebhookRecovery } from './recovery.entity.ts';

const BATCH_SIZE = 1000;

/** An event that the endpoint may have missed. */
interface Candidate extends Pick<Event, 'id' | 'product' | 'type' | 'createdAt' | 'isTest'> {
  /** Null if it was never queued for the endpoint. */
  deliveryStatus: DeliveryStatus | null;
}

export async function countRemaining(tx: Transaction, recovery: WebhookRecovery): Promise<number> {
  const { count } = await selectRemaining(tx, recovery)
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  return count;
}

export function nextCandidates(tx: Transaction, recovery: WebhookRecovery): Promise<Candidate[]> {
  return selectRemaining(tx, recovery)
    .select(['id', 'product', 'type', 'createdAt', 'isTest'])
    .select((eb) =>
      eb
        .selectFrom('WebhookDelivery')
        .select('status')
        .whereRef('eventId', '=', 'Event.id')
        // `is true` keeps the planner to the event's index, and off the endpoint's whole history.
        .where((row) => row(row.parens('endpointId', '=', recovery.endpointId), 'is', true))
        .as('deliveryStatus'),
    )
    .orderBy('createdAt')
    .orderBy('id')
    .limit(BATCH_SIZE)
    .execute();
}

/** The events of the recovery's period that it has not looked at yet. */
function selectRemaining(
  tx: Transaction,
  { tenantId, reachedAt, reachedId, createdAt }: WebhookRecovery,
): SelectQueryBuilder<{ Event: Event; WebhookDelivery: WebhookDelivery }, 'Event', object> {
  return tx.db
    .kysely({ Event, WebhookDelivery })
    .selectFrom('Event')
    .where('tenantId', '=', tenantId)
    .where((eb) => eb(eb.refTuple('createdAt', 'id'), '>', eb.tuple(reachedAt, reachedId)))
    .where('createdAt', '<=', createdAt);
}
