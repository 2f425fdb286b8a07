import { tenantOf } from '../../kernel/context.ts';
import type { Transaction } from '../../kernel/context.ts';
import { sql } from '../../kernel/database/sql.ts';
import { today } from './quotas.ts';
export interface Allowance {
  /** How many of the events may be delivered. */
  granted: number;
  /** Why the others may not. */
  refusal: 'plan_limit' | 'api_not_in_plan';
}

/** Counts events against the plan's limit for the day. A rollback gives them back. */
export async function takeDailyEvents(tx: Transaction, wanted: number): Promise<Allowance> {
  const [taken] = await tx.db.sql.query<{ granted: number }>(sql`
    with plan as (
      select p.events_per_day as allowed from tenants t join plans p on p.id = t.plan_id
      where t.id = ${tenantOf(tx)} and p.api_access
    )
    insert into daily_usage as usage (tenant_id, day, events, events_before)
    select ${tenantOf(tx)}, ${today(tx)}, least(${wanted}::int, allowed), 0 from plan
    on conflict (tenant_id, day) do update
    set events_before = usage.events,
        events = greatest(usage.events, least(usage.events + ${wanted}, (select allowed from plan)))
    returning events - events_before as granted`);
  return taken
    ? { granted: taken.granted, refusal: 'plan_limit' }
    : { granted: 0, refusal: 'api_not_in_plan' };
}
