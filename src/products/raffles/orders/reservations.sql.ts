import type { Transaction } from '../../../kernel/context.ts';
import { sql } from '../../../kernel/database/sql.ts';
import { isOwn } from '../../../kernel/database/tenant-filter.sql.ts';
import { Order } from './order.entity.ts';

/** With the lazy columns that tell a repeat from another request. */
export function selectOrdersByKey(tx: Transaction, idempotencyKeys: string[]): Promise<Order[]> {
  return tx.db.sql.prepared(sql`
    select ${tx.db.table(Order).columns},
           idempotency_key as "idempotencyKey", request_digest as "requestDigest"
    from orders where idempotency_key = any(${idempotencyKeys}) and ${isOwn(tx)}`);
}

export function sumOrdersByVisitor(
  tx: Transaction,
  digests: string[],
): Promise<{ digest: string; qty: number }[]> {
  return tx.db.sql.query(sql`
    select visitor_digest as digest, sum(qty) as qty from orders
    where visitor_digest = any(${digests}) and ${isOwn(tx)} group by visitor_digest`);
}
