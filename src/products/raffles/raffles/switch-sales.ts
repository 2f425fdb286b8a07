import { now } from '../../../kernel/clock.ts';
import type { Context } from '../../../kernel/context.ts';
import { transaction } from '../../../kernel/context.ts';
import { updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { lockRaffle, requireNotPastClosing } from './lock-raffle.ts';
import { nextRaffleStatus, Raffle } from './raffle.entity.ts';

/** A paused raffle takes no new orders, while those that it has can still be paid. */
export function switchSales(
  ctx: Context,
  id: string,
  action: 'publish' | 'pause' | 'resume',
): Promise<Raffle> {
  return transaction(ctx, async (tx) => {
    const raffle = await lockRaffle(tx, id);
    const status = nextRaffleStatus(raffle.status, action);
    requireNotPastClosing(tx, raffle);
    await updateOwned(tx, Raffle, [raffle], {
      status,
      publishedAt: raffle.publishedAt ?? now(tx.clock),
    });
    return raffle;
  });
}
