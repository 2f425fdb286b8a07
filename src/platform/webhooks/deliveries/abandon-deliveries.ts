import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import type { Context } from '../../../kernel/context.ts';
import { WebhookDelivery } from './delivery.entity.ts';

export type DeliveryRow = ExpressionBuilder<
  { WebhookDelivery: WebhookDelivery },
  'WebhookDelivery'
>;

/** Ends those of an endpoint's unfinished deliveries that match. A claim on one no longer counts. */
export async function abandonDeliveries(
  ctx: Context,
  endpointId: string,
  reason: 'endpoint_deleted' | 'held_too_long' | 'superseded',
  conditions: (row: DeliveryRow) => Expression<SqlBool>[],
): Promise<void> {
  await ctx.db
    .kysely({ WebhookDelivery })
    .updateTable('WebhookDelivery')
    .set({ status: 'abandoned', reason, dueAt: null, claimedUntil: null, queuedResends: 0 })
    .set('claims', (row) => row('claims', '+', 1))
    .where('endpointId', '=', endpointId)
    .where('dueAt', 'is not', null)
    .where((row) => row.and(conditions(row)))
    .execute();
}
