import { now } from '../../../kernel/clock.ts';
import type { Context } from '../../../kernel/context.ts';
import { sql } from '../../../kernel/database/sql.ts';
import type { WebhookAttempt } from '../deliveries/attempt.entity.ts';
import type { Outcome } from './attempt.ts';

/** A delivery that someone has claimed since is left alone, and gets no history row. */
export async function settleDeliveries({ db, clock }: Context, outcomes: Outcome[]): Promise<void> {
  // A column at a time, which PostgreSQL reads much faster than rows of JSON.
  const column = (key: keyof WebhookAttempt): unknown[] =>
    outcomes.map(({ attempt }) => attempt[key]);
  const moment = now(clock);
  await db.sql.query(sql`
    with settled as (
      update webhook_deliveries d
      set claimed_until = null,
          -- A resend that came during the attempt opens its cycle now.
          status = case when queued_resends > 0 then 'pending' when o.error is null then 'succeeded'
                        when o.retry_at is null then 'abandoned' else 'failed' end,
          reason = case when queued_resends = 0 then o.error end,
          due_at = case when queued_resends > 0 then ${moment} else o.retry_at end,
          attempt_count = case when queued_resends > 0 then 0 else o.number end,
          cycle = d.cycle + least(queued_resends, 1),
          cycle_started_at = case when queued_resends > 0 then ${moment} else cycle_started_at end,
          queued_resends = greatest(queued_resends - 1, 0)
      from unnest(
        ${column('deliveryId')}::uuid[], ${column('claim')}::int[], ${column('cycle')}::int[],
        ${column('number')}::int[], ${column('startedAt')}::timestamptz[], ${column('durationMs')}::int[],
        ${column('url')}::text[], ${column('headerLines')}::text[], ${column('responseStatus')}::int[],
        ${column('responseExcerpt')}::text[], ${column('error')}::text[], ${column('isEnriched')}::bool[],
        ${outcomes.map(({ retryAt }) => retryAt)}::timestamptz[]
      ) as o(delivery_id, claim, cycle, number, started_at, duration_ms,
             url, header_lines, response_status, response_excerpt, error, is_enriched, retry_at)
      where d.id = o.delivery_id and d.claims = o.claim
      returning d.tenant_id, o.*
    )
    insert into webhook_attempts (tenant_id, delivery_id, claim, cycle, number, started_at, duration_ms,
                                  url, header_lines, response_status, response_excerpt, error, is_enriched)
    select tenant_id, delivery_id, claim, cycle, number, started_at, duration_ms,
           url, header_lines, response_status, response_excerpt, error, is_enriched
    from settled`);
}
