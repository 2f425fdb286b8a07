import type { Context } from '../../../kernel/context.ts';
import { transaction } from '../../../kernel/context.ts';
import { retryOnConflict } from '../../../kernel/database/database-errors.ts';
import { newOwned, updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { fact, recordEvents } from '../../../platform/events/record-events.ts';
import { MoneyMovement } from '../../../platform/payments/money-movement.entity.ts';
import { NumberPool } from '../numbers/number-pool.ts';
import { RAFFLES } from '../product.ts';
import { requireOpen } from '../raffles/lock-raffle.ts';
import { issueTickets } from '../tickets/issue-tickets.ts';
import { lockOrder } from './find-orders.ts';
import { nextOrderStatus, Order } from './order.entity.ts';
import { orderPayload, paymentConfirmed } from './order.events.ts';

/** Records the order's total as received, and issues its tickets. */
export function confirmPayment(ctx: Context, orderId: string): Promise<Order> {
  // A random ticket code can, very rarely, be in use.
  return retryOnConflict(() =>
    transaction(ctx, async (tx) => {
      const { order, raffle } = await lockOrder(tx, orderId);
      const status = nextOrderStatus(order.status, 'confirm');
      requireOpen(tx, raffle);

      const payment = paymentOf(tx, order);
      const paidAt = payment.createdAt;
      await tx.db.insert(MoneyMovement, [payment]);
      await updateOwned(tx, Order, [order], { status, paidAt, expiresAt: null, updatedAt: paidAt });
      await NumberPool.countSold(tx, raffle, order.qty);
      const issued = await issueTickets(tx, [order]);

      const confirmed = fact(paymentConfirmed, {
        payment: {
          id: payment.id,
          order_code: order.code,
          amount_cents: payment.amountCents,
          currency: payment.currency,
          decided_at: paidAt,
        },
        order: orderPayload(order),
      });
      await recordEvents(tx, [confirmed, ...issued]);
      return order;
    }),
  );
}

function paymentOf(tx: Context, order: Order): MoneyMovement {
  return {
    ...newOwned(tx),
    product: RAFFLES,
    accountId: order.raffleId,
    subjectId: order.id,
    kind: 'payment',
    amountCents: order.totalCents,
    currency: order.currency,
    recordedBy: tx.actor.id,
  };
}
