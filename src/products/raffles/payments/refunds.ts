import { now } from '../../../kernel/clock.ts';
import type { Transaction } from '../../../kernel/context.ts';
import { findOwned, updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { KermesError } from '../../../kernel/errors.ts';
import { fact, recordEvents } from '../../../platform/events/record-events.ts';
import type { Tender } from '../../../platform/payments/ledger.ts';
import { MoneyMovement } from '../../../platform/payments/money-movement.entity.ts';
import { NumberPool } from '../numbers/number-pool.ts';
import { lockOrder } from '../orders/find-orders.ts';
import { nextOrderStatus, Order } from '../orders/order.entity.ts';
import { orderPayload, orderRefunded } from '../orders/order.events.ts';
import { officeProblems } from '../problems/office-problems.ts';
import { isPastClosing, TAKING_PAYMENTS } from '../raffles/lock-raffle.ts';
import { Ticket } from '../tickets/ticket.entity.ts';
import { movementOf } from './pay-orders.ts';
import { RefundOwed } from './refund-owed.entity.ts';

/** Records that a paid order's money went back. Kermes itself moves no money. */
export async function refundOrder(tx: Transaction, id: string): Promise<Order> {
  const { order, raffle } = await lockOrder(tx, id);
  const status = nextOrderStatus(order.status, 'refund');
  if (
    raffle.status === 'closed' ||
    (TAKING_PAYMENTS.includes(raffle.status) && isPastClosing(tx, raffle))
  ) {
    throw new KermesError(officeProblems.ticketsFrozen());
  }

  const refund = movementOf(tx, order, 'refund', { method: 'manual' });
  await tx.db.em.insert(MoneyMovement, refund);
  await updateOwned(tx, Order, [order], { status, updatedAt: refund.createdAt });
  await tx.db.em.nativeUpdate(
    RefundOwed,
    { orderId: order.id, reason: 'raffle_cancelled' },
    { settledAt: refund.createdAt },
  );

  // Frozen tickets stay as they are, because the draw's proof rests on them.
  if (!raffle.closedAt) {
    await tx.db.em.nativeDelete(Ticket, { orderId: order.id });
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
}

export interface Settlement {
  refundOwed: RefundOwed;
  order: Order;
}

/** Records that a refund owed has been paid. */
export async function settleRefund(tx: Transaction, id: string): Promise<Settlement> {
  const { order } = await lockOrder(tx, (await findOwned(tx, RefundOwed, id)).orderId);
  const owed = await findOwned(tx, RefundOwed, id);
  if (owed.settledAt) throw new KermesError(officeProblems.refundSettled());

  if (owed.reason === 'raffle_cancelled') {
    await refundOrder(tx, order.id);
  } else {
    const tender: Tender = {
      method: 'manual',
      amountCents: owed.amountCents,
      currency: owed.currency,
    };
    await tx.db.em.insert(MoneyMovement, movementOf(tx, order, 'refund', tender));
  }
  await updateOwned(tx, RefundOwed, [owed], { settledAt: now(tx.clock) });
  return { refundOwed: owed, order };
}
