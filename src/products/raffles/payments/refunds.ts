import { now } from '../../../kernel/clock.ts';
import type { Context } from '../../../kernel/context.ts';
import { transaction } from '../../../kernel/context.ts';
import { sql } from '../../../kernel/database/sql.ts';
import { findOwned, updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { KermesError } from '../../../kernel/errors.ts';
import { fact, recordEvents } from '../../../platform/events/record-events.ts';
import { MoneyMovement } from '../../../platform/payments/money-movement.entity.ts';
import { NumberPool } from '../numbers/number-pool.ts';
import { lockOrder } from '../orders/find-orders.ts';
import { nextOrderStatus, Order } from '../orders/order.entity.ts';
import { orderPayload, orderRefunded } from '../orders/order.events.ts';
import { officeProblems } from '../problems/office-problems.ts';
import { isPastClosing, TAKING_PAYMENTS } from '../raffles/lock-raffle.ts';
import { movementOf } from './pay-orders.ts';
import { RefundOwed } from './refund-owed.entity.ts';

/** Records that a paid order's money went back. Kermes itself moves no money. */
export function refundOrder(ctx: Context, id: string): Promise<Order> {
  return transaction(ctx, async (tx) => {
    const { order, raffle } = await lockOrder(tx, id);
    const status = nextOrderStatus(order.status, 'refund');
    if (
      raffle.status === 'closed' ||
      (TAKING_PAYMENTS.includes(raffle.status) && isPastClosing(tx, raffle))
    ) {
      throw new KermesError(officeProblems.ticketsFrozen());
    }

    const refund = movementOf(tx, order, 'refund', { method: 'manual' });
    await tx.db.insert(MoneyMovement, [refund]);
    await updateOwned(tx, Order, [order], { status, updatedAt: refund.createdAt });
    await tx.db.query(sql`
      update refunds_owed set settled_at = ${refund.createdAt} where order_id = ${order.id} and reason = 'raffle_cancelled'`);

    // Frozen tickets stay as they are, because the draw's proof rests on them.
    if (!raffle.closedAt) {
      await tx.db.query(sql`delete from tickets where order_id = ${order.id}`);
      await NumberPool.countSold(tx, raffle, -order.qty);
      await (await NumberPool.open(tx, raffle)).releaseFrom([order]);
    }

    const { amountCents, currency, createdAt } = refund;
    const data = {
      refund: { id: refund.id, amount_cents: amountCents, currency, refunded_at: createdAt },
      order: orderPayload(order),
    };
    await recordEvents(tx, [fact(orderRefunded, data)]);
    return order;
  });
}

/** Records that a refund owed has been paid. */
export function settleRefund(ctx: Context, id: string): Promise<RefundOwed> {
  return transaction(ctx, async (tx) => {
    const { order } = await lockOrder(tx, (await findOwned(tx, RefundOwed, id)).orderId);
    const owed = await findOwned(tx, RefundOwed, id);
    if (owed.settledAt) throw new KermesError(officeProblems.refundSettled());

    const { amountCents, currency } = owed;
    if (owed.reason === 'raffle_cancelled') await refundOrder(tx, order.id);
    else
      await tx.db.insert(MoneyMovement, [
        movementOf(tx, order, 'refund', { method: 'manual', amountCents, currency }),
      ]);
    await updateOwned(tx, RefundOwed, [owed], { settledAt: now(tx.clock) });
    return owed;
  });
}
