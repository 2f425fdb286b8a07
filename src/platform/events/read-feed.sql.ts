import { present } from '../../kernel/collections.ts';
import type { Context } from '../../kernel/context.ts';
import { tenantOf } from '../../kernel/context.ts';
import { sql } from '../../kernel/database/sql.ts';
import type { EventType } from '../../kernel/events/event-type.ts';
import type { Event } from './event.entity.ts';

interface Stretch {
  after: number;
  through: number;
  types: EventType[];
  limit: number;
}

/** The tenant's events of these types between two positions, without tests and pings. */
export function selectFeed(
  ctx: Context,
  { after, through, types, limit }: Stretch,
): Promise<Pick<Event, 'position' | 'body'>[]> {
  const names = types.map(({ product, name }) => `${product} ${name}`);
  return ctx.db.sql.query(sql`
    select position, body from events
    where tenant_id = ${tenantOf(ctx)} and position > ${after} and position <= ${through}
      and not is_test and product || ' ' || type = any(${names})
    order by position limit ${limit}`);
}

/** No event of the tenant is still to commit at or before this position. */
export async function settledPosition(ctx: Context): Promise<number> {
  const [settled] = await ctx.db.sql.query<{ position: number }>(
    sql`select settled_event_position(${tenantOf(ctx)}) as position`,
  );
  return present(settled).position;
}

/** The position of the tenant's last event up to a bound, also if it has been pruned. */
export async function lastPosition(ctx: Context, atMost: number): Promise<number> {
  const tenantId = tenantOf(ctx);
  const [last] = await ctx.db.sql.query<{ position: number }>(sql`
    select greatest(
      (select max(position) from events where tenant_id = ${tenantId} and position <= ${atMost}),
      (select pruned_through from feed_starts where tenant_id = ${tenantId}),
      0) as position`);
  return present(last).position;
}

export async function prunedThrough(ctx: Context): Promise<number> {
  const [start] = await ctx.db.sql.query<{ position: number }>(
    sql`select pruned_through as position from feed_starts where tenant_id = ${tenantOf(ctx)}`,
  );
  return start?.position ?? 0;
}
