import type { Context } from '../../kernel/context.ts';
import { KermesError } from '../../kernel/errors.ts';
import type { EventType } from '../../kernel/events/event-type.ts';
import type { PageArgs, PageInfo } from '../../kernel/pagination/connection.ts';
import { readCursor, writeCursor } from '../../kernel/pagination/cursor.ts';
import { pageSize } from '../../kernel/pagination/page-request.ts';
import { platformErrors } from '../problems/errors.ts';
import { lastPosition, prunedThrough, selectFeed, settledPosition } from './read-feed.sql.ts';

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
  // Two statements, because the second needs a snapshot from after the first.
  const end = await lastPosition(ctx, await settledPosition(ctx));
  const [given] = after ? (readCursor(ctx, LIST, after) as number[]) : [];
  const start = given ?? (startsNow ? end : await prunedThrough(ctx));

  const types = readableTypes(ctx);
  const rows = await selectFeed(ctx, { after: start, through: end, types, limit: size + 1 });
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

function readableTypes({ catalog, actor }: Context): EventType[] {
  if (actor.kind !== 'key') return [];
  return catalog.products
    .flatMap(({ events }) => events)
    .filter(
      ({ readableWith }) =>
        readableWith?.surface.name === actor.surface && actor.scopes.includes(readableWith.name),
    );
}
