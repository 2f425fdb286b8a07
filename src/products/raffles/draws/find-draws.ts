import type { Context } from '../../../kernel/context.ts';
import { sql } from '../../../kernel/database/sql.ts';
import { isOwn } from '../../../kernel/database/tenant-owned.ts';
import { loaderOfChildren } from '../../../kernel/loader.ts';
import { Draw } from './draw.entity.ts';
import { FrozenTickets } from './frozen-tickets.entity.ts';

function selectAttempts(ctx: Context, raffleIds: string[]): Promise<Draw[]> {
  return ctx.db.select(
    Draw,
    sql`where raffle_id = any(${raffleIds}) and ${isOwn(ctx)} order by attempt`,
  );
}

/** Oldest first, published or not. */
export function attemptsOf(ctx: Context, raffleId: string): Promise<Draw[]> {
  return selectAttempts(ctx, [raffleId]);
}

export const loadAttempts = loaderOfChildren(selectAttempts, (draw) => draw.raffleId);

/** One row for a raffle that has closed, and none before. */
export const loadFrozenTickets = loaderOfChildren(
  (ctx, ids) => ctx.db.select(FrozenTickets, sql`where raffle_id = any(${ids}) and ${isOwn(ctx)}`),
  (tickets) => tickets.raffleId,
);

/** With the numbers themselves, which can take a megabyte. */
export const loadPackedTickets = loaderOfChildren(
  (ctx, ids) =>
    ctx.db.query<FrozenTickets>(sql`
      select ${ctx.db.table(FrozenTickets).columns}, packed from frozen_tickets where raffle_id = any(${ids}) and ${isOwn(ctx)}`),
  (tickets) => tickets.raffleId,
);
