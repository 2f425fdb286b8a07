import { now } from '../../../kernel/clock.ts';
import { groupBy, present } from '../../../kernel/collections.ts';
import type { Services } from '../../../kernel/context.ts';
import { retryOnConflict } from '../../../kernel/database/database-errors.ts';
import { sql } from '../../../kernel/database/sql.ts';
import type { Outcome } from './attempt.ts';
import { updateHealth } from './update-health.ts';

/** Writes the outcomes of many attempts, of any endpoints. */
export async function recordOutcomes(services: Services, outcomes: Outcome[]): Promise<void> {
  // Health comes first: after a crash in between, a ping is sent again instead of being forgotten.
  for (const ofEndpoint of groupBy(outcomes, ({ endpoint }) => endpoint.id).values()) {
    if (!ofEndpoint.some(affectsHealth)) continue;
    await updateHealth(
      services,
      present(ofEndpoint[0]).endpoint,
      ofEndpoint.map(({ verdict }) => verdict),
    );
  }
  await retryOnConflict(() => settleDeliveries(services, outcomes));
}

export function affectsHealth({ endpoint, verdict }: Outcome): boolean {
  return (
    !verdict.succeeded ||
    endpoint.consecutiveFailures > 0 ||
    verdict.deliveryId === endpoint.pingDeliveryId
  );
}

/** A delivery that someone has claimed since is left alone, and gets no history row. */
async function settleDeliveries({ db, clock }: Services, outcomes: Outcome[]): Promise<void> {
  const rows = outcomes.map(({ attempt, retryAt }) => Object.assign(attempt, { retryAt }));
  const moment = now(clock);
  await db.query(sql`
    with settled as (
      update webhook_deliveries d
      set claimed_until = null,
          -- A resend that came during the attempt opens its cycle now.
          status = case when queued_resends > 0 then 'pending' when o.error is null then 'succeeded'
                        when o."retryAt" is null then 'abandoned' else 'failed' end,
          reason = case when queued_resends = 0 then o.error end,
          due_at = case when queued_resends > 0 then ${moment} else o."retryAt" end,
          attempt_count = case when queued_resends > 0 then 0 else o.number end,
          cycle = d.cycle + least(queued_resends, 1),
          cycle_started_at = case when queued_resends > 0 then ${moment} else cycle_started_at end,
          queued_resends = greatest(queued_resends - 1, 0)
      from json_to_recordset(${JSON.stringify(rows)}) as o(
        "deliveryId" uuid, claim int, cycle int, number int, "startedAt" timestamptz, "durationMs" int,
        url text, "requestHeaders" json, "responseStatus" int, "responseExcerpt" text, error text,
        "retryAt" timestamptz)
      where d.id = o."deliveryId" and d.claims = o.claim
      returning d.tenant_id, o.*
    )
    insert into webhook_attempts (tenant_id, delivery_id, claim, cycle, number, started_at, duration_ms,
                                  url, request_headers, response_status, response_excerpt, error)
    select tenant_id, "deliveryId", claim, cycle, number, "startedAt", "durationMs",
           url, "requestHeaders", "responseStatus", "responseExcerpt", error
    from settled`);
}
