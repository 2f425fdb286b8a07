import { fromNow, now } from '../../../kernel/clock.ts';
import { sum } from '../../../kernel/collections.ts';
import type { Context } from '../../../kernel/context.ts';
import type { Sql } from '../../../kernel/database/sql.ts';
import { empty, sql } from '../../../kernel/database/sql.ts';
import { defineJob, EVERY_MINUTE } from '../../../kernel/jobs/job.ts';
import { WebhookEndpoint } from '../endpoints/endpoint.entity.ts';
import { JITTER } from '../engine/attempt.ts';
import { isUnclaimed } from '../engine/claims.ts';

/** Gives up on what the breaker has held for a whole schedule, and on deleted endpoints' queues. */
export const abandonHeldDeliveries = defineJob({
  name: 'abandon-held-deliveries',
  schedule: EVERY_MINUTE,
  async run(ctx) {
    const endpoints = await ctx.db.select(
      WebhookEndpoint,
      sql`where status = 'deleted' or status = 'active' and next_probe_at is not null`,
    );
    for (const endpoint of endpoints) {
      if (endpoint.status === 'deleted') {
        await abandon(ctx, endpoint, 'endpoint_deleted', empty);
      } else {
        const { retryDelaysMs } = ctx.catalog.product(endpoint.product).dialect;
        const scheduleMs = sum(retryDelaysMs) * (1 + JITTER);
        const hasRunOut = sql`and due_at <= ${now(ctx.clock)} and cycle_started_at <= ${fromNow(ctx.clock, -scheduleMs)}`;
        await abandon(ctx, endpoint, 'held_too_long', hasRunOut);
      }
    }
  },
});

async function abandon(
  ctx: Context,
  { id }: WebhookEndpoint,
  reason: string,
  conditions: Sql,
): Promise<void> {
  await ctx.db.query(sql`
    update webhook_deliveries
    set status = 'abandoned', reason = ${reason}, due_at = null, claimed_until = null,
        queued_resends = 0, claims = claims + 1
    where endpoint_id = ${id} and due_at is not null and ${isUnclaimed(ctx)} ${conditions}`);
}
