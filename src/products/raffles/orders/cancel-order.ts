import { now } from '../../../kernel/clock.ts';
import type { Context } from '../../../kernel/context.ts';
import { transaction } from '../../../kernel/context.ts';
import { updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { fact, recordEvents } from '../../../platform/events/record-events.ts';
import { NumberPool } from '../numbers/number-pool.ts';
import { lockOrder } from './find-orders.ts';
import { nextOrderStatus, Order } from './order.entity.ts';
import { orderCancelled, orderPayload } from './order.events.ts';

export function cancelOrder(ctx: Context, id: string): Promise<Order> {
  return transaction(ctx, async (tx) => {
    const { order, raffle } = await lockOrder(tx, id);
    const status = nextOrderStatus(order.status, 'cancel');
    const cancelledAt = now(tx.clock);
    await updateOwned(tx, Order, [order], { status, cancelledAt, updatedAt: cancelledAt });
    await (await NumberPool.open(tx, raffle)).releaseFrom([order]);
    await recordEvents(tx, [fact(orderCancelled, { order: orderPayload(order) })]);
    return order;
  });
}
