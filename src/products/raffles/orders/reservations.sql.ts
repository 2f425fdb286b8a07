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

export type Holder = 'buyer' | 'browser' | 'address';

export interface Unpaid {
  holder: Holder;
  /** A phone or a digest. An address's digest also names its browsers that sent no cookie. */
  name: string;
  qty: number;
  orders: number;
}

/**
 * Only pending web orders have digests, and a digest is of one raffle. A buyer's are picked with
 * `filter`, as a `where` could tempt the planner to scan the digests' whole index.
 */
export function sumUnpaidOfVisitors(
  tx: Transaction,
  raffleId: string,
  { phones, browsers, addresses }: Record<'phones' | 'browsers' | 'addresses', string[]>,
): Promise<Unpaid[]> {
  return tx.db.sql.query(sql`
    with at_address as (
      select visitor_digest, browser_digest, qty from orders
      where visitor_digest = any(${addresses}) and ${isOwn(tx)}
    ), held (holder, name, qty) as (
      select 'address', visitor_digest, qty from at_address
      union all
      select 'browser', visitor_digest, qty from at_address where browser_digest is null
      union all
      select 'browser', browser_digest, qty from orders
      where browser_digest = any(${browsers}) and ${isOwn(tx)}
      union all
      select 'buyer', phone, unnest((
        select array_agg(qty) filter (where visitor_digest is not null) from orders
        where buyer_id = b.id and raffle_id = ${raffleId}
      ))
      from buyers b where phone = any(${phones}) and ${isOwn(tx)}
    )
    select holder, name, sum(qty) as qty, count(*) as orders from held group by holder, name`);
}
