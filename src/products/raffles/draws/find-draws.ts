import type { Context } from '../../../kernel/context.ts';
import { selectByAny } from '../../../kernel/database/rows.sql.ts';
import { loaderOfChildren } from '../../../kernel/loader.ts';
import { Draw } from './draw.entity.ts';
import { FrozenTickets } from './frozen-tickets.entity.ts';

async function selectAttempts(ctx: Context, raffleIds: string[]): Promise<Draw[]> {
  const attempts = await selectByAny(ctx, Draw, 'raffleId', raffleIds);
  return attempts.toSorted((a, b) => a.attempt - b.attempt);
}

/** Oldest first, published or not. */
export function attemptsOf(ctx: Context, raffleId: string): Promise<Draw[]> {
  return selectAttempts(ctx, [raffleId]);
}

export const loadAttempts = loaderOfChildren(selectAttempts, (draw) => draw.raffleId);

/** One row for a raffle that has closed, and none before. */
export const loadFrozenTickets = loaderOfChildren(
  (ctx, ids) => selectByAny(ctx, FrozenTickets, 'raffleId', ids),
  (tickets) => tickets.raffleId,
);

/** With the numbers themselves, which can take a megabyte. */
export const loadPackedTickets = loaderOfChildren(
  (ctx, ids) => ctx.db.em.find(FrozenTickets, { raffleId: { $in: ids } }, { populate: ['packed'] }),
  (tickets) => tickets.raffleId,
);
