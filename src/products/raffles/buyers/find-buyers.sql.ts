import type { Transaction } from '../../../kernel/context.ts';
import { sql } from '../../../kernel/database/sql.ts';
import { isOwn } from '../../../kernel/database/tenant-filter.sql.ts';
import type { OrderStatus } from '../orders/order.entity.ts';
import { Buyer } from './buyer.entity.ts';

/** Skips those whose phone has a buyer already. */
export async function insertNewBuyers(tx: Transaction, buyers: Partial<Buyer>[]): Promise<void> {
  const insert = tx.db.table(Buyer).insert(buyers);
  await tx.db.sql.prepared(sql`${insert} on conflict (phone, tenant_id) do nothing`);
}

export function shareLockBuyers(
  tx: Transaction,
  phones: string[],
): Promise<{ id: string; phone: string }[]> {
  return tx.db.sql.prepared(
    sql`select id, phone from buyers where phone = any(${phones}) and ${isOwn(tx)} for key share`,
  );
}

export function sumOrdersByPhone(
  tx: Transaction,
  raffleId: string,
  phones: string[],
  statuses: OrderStatus[],
): Promise<{ phone: string; qty: number }[]> {
  return tx.db.sql.query(sql`
    select phone, (
      select coalesce(sum(qty), 0) from orders
      where buyer_id = b.id and raffle_id = ${raffleId} and status = any(${statuses})
    ) as qty
    from buyers b where phone = any(${phones}) and ${isOwn(tx)}`);
}
