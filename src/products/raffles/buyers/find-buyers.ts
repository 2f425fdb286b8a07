import type { Transaction } from '../../../kernel/context.ts';
import { newOwned } from '../../../kernel/database/tenant-owned.ts';
import { insertNewBuyers, shareLockBuyers, sumOrdersByPhone } from './find-buyers.sql.ts';

/** The buyer id of each phone, creating the buyers that are new. */
export async function findOrCreateBuyers(
  tx: Transaction,
  phones: string[],
): Promise<Map<string, string>> {
  // Sorted, so that two raffles that meet the same new buyers wait for them in the same order.
  const distinct = [...new Set(phones)].toSorted();
  const fresh = distinct.map((phone) => ({ ...newOwned(tx), phone }));
  const [, buyers] = await Promise.all([
    insertNewBuyers(tx, fresh),
    // The lock keeps an erasure from passing between this and the new orders. One may just have passed.
    shareLockBuyers(tx, distinct),
  ]);
  if (buyers.length < distinct.length) return findOrCreateBuyers(tx, distinct);
  return new Map(buyers.map(({ phone, id }) => [phone, id]));
}

/** How many reserved or paid numbers of the raffle each of the phones has. */
export async function countHeldByPhone(
  tx: Transaction,
  raffleId: string,
  phones: string[],
): Promise<Map<string, number>> {
  const rows = await sumOrdersByPhone(tx, raffleId, phones, ['pending', 'paid']);
  return new Map(rows.map(({ phone, qty }) => [phone, qty]));
}
