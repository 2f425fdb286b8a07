import type { Instant } from '../../../kernel/clock.ts';
import type { Transaction } from '../../../kernel/context.ts';
import { empty, sql } from '../../../kernel/database/sql.ts';
import { isOwn } from '../../../kernel/database/tenant-filter.sql.ts';
import { BLOCK_SIZE } from '../numbers/number-map.ts';
import { Order } from './order.entity.ts';

/** Some of a raffle's pending orders: they stop with the one that reaches either bound. */
export function selectHolds(
  tx: Transaction,
  raffleId: string,
  lapsedBy: Instant | null,
  most: { orders: number; numbers: number },
): Promise<Order[]> {
  const isLapsed = lapsedBy ? sql`and expires_at <= ${lapsedBy}` : empty;
  return tx.db.sql.query(
    tx.db.table(Order).select(sql`
      where ${isOwn(tx)} and id = any(array(
        select id from (
          select id, sum(qty) over (rows unbounded preceding) - qty as numbers_before
          from orders
          where raffle_id = ${raffleId} and status = 'pending' ${isLapsed} and ${isOwn(tx)}
          limit ${most.orders}
        ) holds where numbers_before < ${most.numbers}))`),
  );
}

/** The numbers of a raffle's pending orders, in rows that are quick to parse. */
export function selectUnpaidNumbers(
  tx: Transaction,
  raffleId: string,
): Promise<{ numbers: number[] }[]> {
  return tx.db.sql.query(sql`
    select json_agg(number) as numbers from orders, unnest(numbers) as number
    where raffle_id = ${raffleId} and status = 'pending' and ${isOwn(tx)}
    group by number / ${BLOCK_SIZE}`);
}
