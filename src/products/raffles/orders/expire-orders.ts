import type { Instant } from '../../../kernel/clock.ts';
import { now } from '../../../kernel/clock.ts';
import type { Context } from '../../../kernel/context.ts';
import { sql } from '../../../kernel/database/sql.ts';
import { updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { fact, recordEvents } from '../../../platform/events/record-events.ts';
import { NumberPool } from '../numbers/number-pool.ts';
import type { Raffle } from '../raffles/raffle.entity.ts';
import { nextOrderStatus, Order } from './order.entity.ts';
import { orderExpired, orderPayload } from './order.events.ts';

/**
 * Expires some of the locked raffle's holds that end by `deadline`, and returns how many. Call it
 * until it returns 0.
 */
export async function expireOrders(
  tx: Context,
  raffle: Raffle,
  deadline: Instant,
): Promise<number> {
  const orders = await tx.db.select(
    Order,
    sql`where raffle_id = ${raffle.id} and status = 'pending' and expires_at <= ${deadline} limit 500`,
  );
  if (orders.length === 0) return 0;

  const status = nextOrderStatus('pending', 'expire');
  await updateOwned(tx, Order, orders, { status, updatedAt: now(tx.clock) });
  await (await NumberPool.open(tx, raffle)).releaseFrom(orders);
  await recordEvents(
    tx,
    orders.map((order) => fact(orderExpired, { order: orderPayload(order) })),
  );
  return orders.length;
}
