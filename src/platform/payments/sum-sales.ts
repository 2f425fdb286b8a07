import { momentIn } from '../../kernel/calendar.ts';
import type { Instant } from '../../kernel/clock.ts';
import { DAY, HOUR, toInstant } from '../../kernel/clock.ts';
import type { Context } from '../../kernel/context.ts';
import { tenantOf } from '../../kernel/context.ts';
import { periodEnd, periodStart } from '../../kernel/time-bounds.ts';
import { MoneyMovement } from './money-movement.entity.ts';
import { SalesHour } from './sales-hour.entity.ts';

/** Beyond any `TimeBound`. */
const ALL_TIME = { start: '0001-01-01T00:00:00.000Z', end: '9999-01-01T00:00:00.000Z' };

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

/** The end is not part of it. */
interface Period {
  start: Instant;
  end: Instant;
}

/** The exact sum of the ledger for each currency: whole hours from their totals, the rest by row. */
export async function sumSales(ctx: Context, query: SalesQuery): Promise<SalesSum[]> {
  const { product, accountId, from, to, timeZone, groupBy } = query;
  const start = from ? periodStart(from, timeZone) : ALL_TIME.start;
  const end = to ? periodEnd(to, timeZone) : ALL_TIME.end;
  const canUseHours = groupBy !== 'day' || startsDaysOnTheHour(timeZone, ctx.clock.now());
  const hours = (canUseHours && wholeHoursOf({ start, end })) || { start: end, end };

  const db = ctx.db.kysely({ MoneyMovement, SalesHour });
  // The whole query is translated once at the end. Its parts would each be translated too.
  const part = db.withoutPlugins();
  const wanted = { tenantId: tenantOf(ctx), product, ...(accountId ? { accountId } : {}) };
  const edges = [
    { start, end: hours.start },
    { start: hours.end, end },
  ];
  const movementsAtEdges = edges.map((period) =>
    part
      .selectFrom('MoneyMovement')
      .select((eb) => [
        'createdAt as moment',
        'accountId as account',
        'currency',
        eb.case('kind').when('payment').thenRef('amountCents').else(0).end().as('gross'),
        eb.case('kind').when('refund').thenRef('amountCents').else(0).end().as('refunded'),
      ])
      .where((eb) => eb.and(wanted))
      .where('createdAt', '>=', period.start)
      .where('createdAt', '<', period.end),
  );
  const parts = part
    .selectFrom('SalesHour')
    .select(['startsAt as moment', 'accountId as account', 'currency'])
    .select(['grossCents as gross', 'refundedCents as refunded'])
    .where((eb) => eb.and(wanted))
    .where('startsAt', '>=', hours.start)
    .where('startsAt', '<', hours.end)
    .unionAll(movementsAtEdges);

  const sums = await db
    .selectFrom(parts.as('parts'))
    .select((eb) => {
      const localTime = eb.fn('timezone', [eb.val(timeZone), 'moment']);
      const nothing = eb.lit(null);
      return [
        eb.cast<string | null>(groupBy === 'account' ? 'account' : nothing, 'uuid').as('accountId'),
        eb.cast<string | null>(groupBy === 'day' ? localTime : nothing, 'date').as('day'),
        'currency',
        eb.cast<number>(eb.fn.sum('gross'), 'bigint').as('grossCents'),
        eb.cast<number>(eb.fn.sum('refunded'), 'bigint').as('refundedCents'),
      ];
    })
    .groupBy(['accountId', 'day', 'currency'])
    .orderBy('accountId')
    .orderBy('day')
    .orderBy('currency')
    .execute();
  return sums.map((sum) => ({ ...sum, netCents: sum.grossCents - sum.refundedCents }));
}

function wholeHoursOf({ start, end }: Period): Period | null {
  const first = Math.ceil(Date.parse(start) / HOUR) * HOUR;
  const beyond = Math.floor(Date.parse(end) / HOUR) * HOUR;
  return first < beyond ? { start: toInstant(first), end: toInstant(beyond) } : null;
}

/** In a zone such as India's, one hour's total can belong to two days. Checks both seasons. */
function startsDaysOnTheHour(timeZone: string, nowMs: number): boolean {
  return [nowMs, nowMs - 182 * DAY].every((ms) => momentIn(timeZone, ms).offset.endsWith(':00'));
}
