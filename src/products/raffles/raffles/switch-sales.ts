import { now } from '../../../kernel/clock.ts';
import type { Transaction } from '../../../kernel/context.ts';
import { updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { lockRaffle, requireNotPastClosing } from './lock-raffle.ts';
import { nextRaffleStatus, Raffle } from './raffle.entity.ts';

/** A paused raffle takes no new orders, while those that it has can still be paid. */
export async function switchSales(
  tx: Transaction,
  id: string,
  action: 'publish' | 'pause' | 'resume',
): Promise<Raffle> {
  const raffle = await lockRaffle(tx, id);
  const status = nextRaffleStatus(raffle.status, action);
  requireNotPastClosing(tx, raffle);
  await updateOwned(tx, Raffle, [raffle], {
    status,
    publishedAt: raffle.publishedAt ?? now(tx.clock),
  });
  return raffle;
}
