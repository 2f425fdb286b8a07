import { now } from '../../../kernel/clock.ts';
import type { Context } from '../../../kernel/context.ts';
import { transaction } from '../../../kernel/context.ts';
import { updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { expireOrders } from '../orders/expire-orders.ts';
import { lockRaffle } from './lock-raffle.ts';
import { nextRaffleStatus, Raffle } from './raffle.entity.ts';

/** Ends sales. Unpaid orders expire with it, so that what is sold is final. */
export function closeRaffle(ctx: Context, id: string): Promise<Raffle> {
  return transaction(ctx, async (tx) => {
    const raffle = await lockRaffle(tx, id);
    const status = nextRaffleStatus(raffle.status, 'close');
    let expired: number;
    do expired = await expireOrders(tx, raffle, 'infinity');
    while (expired > 0);
    await updateOwned(tx, Raffle, [raffle], { status, closedAt: now(tx.clock) });
    return raffle;
  });
}
