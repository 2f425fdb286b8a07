import { now } from '../../../kernel/clock.ts';
import type { Transaction } from '../../../kernel/context.ts';
import { updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { KermesError } from '../../../kernel/errors.ts';
import { attemptsOf } from '../draws/find-draws.ts';
import { endAllHolds } from '../orders/end-holds.ts';
import { Order } from '../orders/order.entity.ts';
import { RefundOwed, RefundReason } from '../payments/refund-owed.entity.ts';
import { raffleProblems } from '../problems/raffle-problems.ts';
import { lockRaffle } from './lock-raffle.ts';
import { nextRaffleStatus, Raffle } from './raffle.entity.ts';

/** Cancels what is unpaid, and lists every paid order as a refund owed. */
export async function cancelRaffle(tx: Transaction, id: string): Promise<Raffle> {
  const raffle = await lockRaffle(tx, id);
  const status = nextRaffleStatus(raffle.status, 'cancel');
  if ((await attemptsOf(tx, raffle.id)).some(({ winners }) => winners.length > 0)) {
    throw new KermesError(raffleProblems.hasWinner());
  }
  await endAllHolds(tx, raffle, 'cancel');
  await updateOwned(tx, Raffle, [raffle], { status });
  await oweRefunds(tx, raffle);
  return raffle;
}

async function oweRefunds(tx: Transaction, raffle: Raffle): Promise<void> {
  const db = tx.db.kysely({ Order, RefundOwed });
  const refunds = db
    .selectFrom('Order')
    .select((eb) => [
      eb.fn('gen_random_uuid').as('id'),
      eb.val(now(tx.clock)).as('createdAt'),
      eb.val(RefundReason.RAFFLE_CANCELLED).as('reason'),
    ])
    .select(['tenantId', 'raffleId', 'id as orderId', 'totalCents', 'currency'])
    .where('raffleId', '=', raffle.id)
    .where('status', '=', 'paid');
  await db
    .insertInto('RefundOwed')
    .columns([
      'id',
      'createdAt',
      'reason',
      'tenantId',
      'raffleId',
      'orderId',
      'amountCents',
      'currency',
    ])
    .expression(refunds)
    .execute();
}
