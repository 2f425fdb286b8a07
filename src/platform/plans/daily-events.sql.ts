import { tenantOf } from '../../kernel/context.ts';
import type { Transaction } from '../../kernel/context.ts';
import { sql } from '../../kernel/database/sql.ts';

export interface Allowance {
  /** How many of the events may be delivered. */
  granted: number;
  /** Why the others may not. */
  refusal: 'plan_limit' | 'api_not_in_plan';
}

/** What is left of the plan's limit for the day. It locks nothing, so others may still take it. */
export async function peekDailyEvents(tx: Transaction, day: string): Promise<Allowance> {
  const [left] = await tx.db.sql.prepared<{ events: number | null }>(sql`
    select p.events_per_day - coalesce(
      (select events from daily_usage where tenant_id = t.id and day = ${day}), 0) as events
    from tenants t join plans p on p.id = t.plan_id
    where t.id = ${tenantOf(tx)} and p.api_access`);
  return left
    ? { granted: Math.max(0, left.events ?? Infinity), refusal: 'plan_limit' }
    : { granted: 0, refusal: 'api_not_in_plan' };
}

/**
 * Counts events against the plan's limit for the day. A rollback gives them back. All of the
 * tenant's other events wait from here to the commit.
 */
export async function takeDailyEvents(
  tx: Transaction,
  day: string,
  wanted: number,
): Promise<Allowance> {
  const [taken] = await tx.db.sql.prepared<{ granted: number }>(sql`
    with plan as (
      select p.events_per_day as allowed from tenants t join plans p on p.id = t.plan_id
      where t.id = ${tenantOf(tx)} and p.api_access
    )
    insert into daily_usage as usage (tenant_id, day, events, events_before)
    select ${tenantOf(tx)}, ${day}, least(${wanted}::int, allowed), 0 from plan
    on conflict (tenant_id, day) do update
    set events_before = usage.events,
        events = greatest(usage.events, least(usage.events + ${wanted}, (select allowed from plan)))
    returning events - events_before as granted`);
  return taken
    ? { granted: taken.granted, refusal: 'plan_limit' }
    : { granted: 0, refusal: 'api_not_in_plan' };
}
