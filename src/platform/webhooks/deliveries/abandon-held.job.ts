import type { Expression, SqlBool } from 'kysely';
import { fromNow, now } from '../../../kernel/clock.ts';
import { sum } from '../../../kernel/collections.ts';
import type { Context } from '../../../kernel/context.ts';
import { actingFor } from '../../../kernel/context.ts';
import { defineJob, EVERY_MINUTE } from '../../../kernel/jobs/job.ts';
import { WebhookEndpoint } from '../endpoints/endpoint.entity.ts';
import { JITTER } from '../engine/attempt.ts';
import type { DeliveryRow } from './abandon-deliveries.ts';
import { abandonDeliveries } from './abandon-deliveries.ts';

/** Gives up on what the breaker has held for a whole schedule, and on deleted endpoints' queues. */
export const abandonHeldDeliveries = defineJob({
  name: 'abandon-held-deliveries',
  schedule: EVERY_MINUTE,
  async run(ctx) {
    const endpoints = await ctx.db.acrossTenants.em.find(WebhookEndpoint, {
      $or: [{ status: 'deleted' }, { status: 'active', nextProbeAt: { $ne: null } }],
    });
    for (const endpoint of endpoints) {
      const abandon = endpoint.status === 'deleted' ? abandonAll : abandonHeldTooLong;
      await abandon(actingFor(ctx, endpoint.tenantId), endpoint);
    }
  },
});

function abandonAll(ctx: Context, { id }: WebhookEndpoint): Promise<void> {
  return abandonDeliveries(ctx, id, 'endpoint_deleted', (row) => [isUnclaimed(ctx, row)]);
}

function abandonHeldTooLong(ctx: Context, { id, product }: WebhookEndpoint): Promise<void> {
  const scheduleMs = sum(ctx.catalog.product(product).dialect.retryDelaysMs) * (1 + JITTER);
  return abandonDeliveries(ctx, id, 'held_too_long', (row) => [
    isUnclaimed(ctx, row),
    row('dueAt', '<=', now(ctx.clock)),
    row('cycleStartedAt', '<=', fromNow(ctx.clock, -scheduleMs)),
  ]);
}

function isUnclaimed({ clock }: Context, row: DeliveryRow): Expression<SqlBool> {
  return row('claimedUntil', 'is', null).or('claimedUntil', '<=', now(clock));
}
