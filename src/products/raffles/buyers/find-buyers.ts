import type { Transaction } from '../../../kernel/context.ts';
import { sql } from '../../../kernel/database/sql.ts';
import { newOwned, isOwn } from '../../../kernel/database/tenant-owned.ts';
import { Buyer } from './buyer.entity.ts';

/** The buyer id of each phone, creating the buyers that are new. */
export async function findOrCreateBuyers(
  tx: Transaction,
  phones: string[],
): Promise<Map<string, string>> {
  // Sorted, so that two raffles that meet the same new buyers wait for them in the same order.
  const distinct = [...new Set(phones)].toSorted();
  const fresh = distinct.map((phone) => ({ ...newOwned(tx), phone }));
  const [, buyers] = await Promise.all([
    tx.db.insert(Buyer, fresh, sql`on conflict (phone, tenant_id) do nothing`),
    // The lock keeps an erasure from passing between this and the new orders. One may just have passed.
    tx.db.prepared<{ id: string; phone: string }>(
      sql`select id, phone from buyers where phone = any(${distinct}) and ${isOwn(tx)} for key share`,
    ),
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
  const rows = await tx.db.query<{ phone: string; held: number }>(sql`
    select phone, (
      select coalesce(sum(qty), 0) from orders
      where buyer_id = b.id and raffle_id = ${raffleId} and status in ('pending', 'paid')
    ) as held
    from buyers b where phone = any(${phones}) and ${isOwn(tx)}`);
  return new Map(rows.map(({ phone, held }) => [phone, held]));
}
