import type { Transaction } from '../../../kernel/context.ts';
import { sql } from '../../../kernel/database/sql.ts';
import type { DeliveryStatus } from './delivery.entity.ts';
import { WebhookDelivery } from './delivery.entity.ts';

/** Where the event already has a delivery in one of these states, that one gets a new cycle. */
export async function insertOrReopen(
  { db }: Transaction,
  deliveries: WebhookDelivery[],
  states: DeliveryStatus[],
): Promise<void> {
  if (deliveries.length === 0) return;
  await db.sql.prepared(sql`
    ${db.table(WebhookDelivery).insert(deliveries)}
    on conflict (event_id, endpoint_id) do update
    set status = 'pending', reason = null, attempt_count = 0, due_at = excluded.due_at,
        cycle = webhook_deliveries.cycle + 1, cycle_started_at = excluded.cycle_started_at
    where webhook_deliveries.status = any(${states})`);
}
