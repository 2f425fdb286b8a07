import { momentIn } from '../../kernel/calendar.ts';
import { DAY } from '../../kernel/clock.ts';
import type { Context } from '../../kernel/context.ts';
import { tenantOf } from '../../kernel/context.ts';
import type { Sql } from '../../kernel/database/sql.ts';
import { sql, when } from '../../kernel/database/sql.ts';
import { periodEnd, periodStart } from '../../kernel/time-bounds.ts';

export interface SalesQuery {
  product: string;
  accountId?: string | null;
  from?: string | null;
  to?: string | null;
  timeZone: string;
  groupBy?: 'account' | 'day' | null;
}

export interface SalesSum {
  accountId: string | null;
  day: string | null;
  currency: string;
  grossCents: number;
  refundedCents: number;
  netCents: number;
}

/** The exact sum of the ledger for each currency: whole hours from their totals, the rest by row. */
export function sumSales(ctx: Context, query: SalesQuery): Promise<SalesSum[]> {
  const { product, accountId, from, to, timeZone, groupBy } = query;
  const start = from ? periodStart(from, timeZone) : sql`'-infinity'::timestamptz`;
  const end = to ? periodEnd(to, timeZone) : sql`'infinity'::timestamptz`;
  const firstWholeHour = sql`date_trunc('hour', ${start} + interval '59:59.999')`;
  const canUseHours = groupBy !== 'day' || startsDaysOnTheHour(timeZone, ctx.clock.now());
  const lastHour = canUseHours
    ? sql`greatest(date_trunc('hour', ${end}), ${firstWholeHour})`
    : firstWholeHour;
  const mine = sql`tenant_id = ${tenantOf(ctx)} and product = ${product}
    ${when(accountId, (id) => sql`and account_id = ${id}`)}`;

  const movementsBetween = (first: Sql, beyond: Sql): Sql => sql`
    select created_at, account_id, currency,
           case kind when 'payment' then amount_cents else 0 end,
           case kind when 'refund' then amount_cents else 0 end
    from money_movements where ${mine} and created_at >= ${first} and created_at < ${beyond}`;

  return ctx.db.query(sql`
    select ${groupBy === 'account' ? sql`account_id` : sql`null::uuid`} as "accountId",
           ${groupBy === 'day' ? sql`(starts_at at time zone ${timeZone})::date` : sql`null::date`} as day,
           currency,
           sum(gross_cents)::bigint as "grossCents",
           sum(refunded_cents)::bigint as "refundedCents",
           sum(gross_cents - refunded_cents)::bigint as "netCents"
    from (
      select starts_at, account_id, currency, gross_cents, refunded_cents from sales_hours
      where ${mine} and starts_at >= ${firstWholeHour} and starts_at < ${lastHour}
      union all ${movementsBetween(start, sql`least(${firstWholeHour}, ${end})`)}
      union all ${movementsBetween(lastHour, end)}
    ) parts
    group by 1, 2, 3 order by 1, 2, 3`);
}

/** In a zone such as India's, one hour's total can belong to two days. Checks both seasons. */
function startsDaysOnTheHour(timeZone: string, nowMs: number): boolean {
  return [nowMs, nowMs - 182 * DAY].every((ms) => momentIn(timeZone, ms).offset.endsWith(':00'));
}
