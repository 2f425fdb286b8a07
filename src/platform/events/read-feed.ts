import type { Context } from '../../kernel/context.ts';
import { tenantOf } from '../../kernel/context.ts';
import { sql } from '../../kernel/database/sql.ts';
import { KermesError } from '../../kernel/errors.ts';
import type { PageArgs, PageInfo } from '../../kernel/pagination/connection.ts';
import { readCursor, writeCursor } from '../../kernel/pagination/cursor.ts';
import { pageSize } from '../../kernel/pagination/keyset.ts';
import { platformErrors } from '../problems/errors.ts';
import type { Event } from './event.entity.ts';

const LIST = 'feed';

export interface FeedPage {
  nodes: object[];
  edges: { node: object; cursor: string }[];
  pageInfo: PageInfo;
}

/** The envelopes after a cursor, oldest first, stopping short of any event still to commit. */
export async function readFeed(
  ctx: Context,
  { first, after }: PageArgs,
  startsNow: boolean,
): Promise<FeedPage> {
  const size = pageSize(first);
  const tenantId = tenantOf(ctx);
  const end = await endOfFeed(ctx);
  const [given] = after ? (readCursor(ctx, LIST, after) as number[]) : [];
  const start = given ?? (startsNow ? end : await prunedThrough(ctx));

  const rows = await ctx.db.query<Pick<Event, 'position' | 'body'>>(sql`
    select position, body from events
    where tenant_id = ${tenantId} and position > ${start} and position <= ${end}
      and not is_test and product || ' ' || type = any(${readableTypes(ctx)})
    order by position limit ${size + 1}`);
  // Checked after the read, so that pruning in between cannot leave a silent gap.
  if (start < (await prunedThrough(ctx))) throw new KermesError(platformErrors.cursor_expired);

  const cursorAt = (position: number): string => writeCursor(ctx, LIST, [position]);
  const edges = rows.slice(0, size).map(({ position, body }) => {
    return { node: JSON.parse(body) as object, cursor: cursorAt(position) };
  });
  const lastOfMany = rows.length > size ? edges.at(-1) : undefined;
  return {
    nodes: edges.map(({ node }) => node),
    edges,
    pageInfo: {
      hasNextPage: lastOfMany !== undefined,
      hasPreviousPage: given !== undefined,
      startCursor: edges[0]?.cursor ?? null,
      endCursor: lastOfMany?.cursor ?? cursorAt(Math.max(start, end)),
    },
  };
}

/** The position of the tenant's last event that no uncommitted one precedes. */
async function endOfFeed(ctx: Context): Promise<number> {
  const tenantId = tenantOf(ctx);
  // Two statements, because the second needs a snapshot from after the first.
  const { settled } = await ctx.db.queryOne<{ settled: number }>(
    sql`select settled_event_position(${tenantId}) as settled`,
  );
  const { last } = await ctx.db.queryOne<{ last: number }>(sql`
    select greatest(
      (select max(position) from events where tenant_id = ${tenantId} and position <= ${settled}),
      (select pruned_through from feed_starts where tenant_id = ${tenantId}),
      0) as last`);
  return last;
}

async function prunedThrough(ctx: Context): Promise<number> {
  const [start] = await ctx.db.query<{ position: number }>(
    sql`select pruned_through as position from feed_starts where tenant_id = ${tenantOf(ctx)}`,
  );
  return start?.position ?? 0;
}

function readableTypes({ catalog, actor }: Context): string[] {
  if (actor.kind !== 'key') return [];
  return catalog.products
    .flatMap(({ events }) => events)
    .filter(
      ({ readableWith }) =>
        readableWith?.surface.name === actor.surface && actor.scopes.includes(readableWith.name),
    )
    .map(({ product, name }) => `${product} ${name}`);
}
