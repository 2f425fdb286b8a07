import { now } from '../../../kernel/clock.ts';
import { present, sum } from '../../../kernel/collections.ts';
import type { Context } from '../../../kernel/context.ts';
import { newOwned, updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { fact, recordEvents } from '../../../platform/events/record-events.ts';
import type {
  MovementKind,
  PaymentMethod,
} from '../../../platform/payments/money-movement.entity.ts';
import { MoneyMovement } from '../../../platform/payments/money-movement.entity.ts';
import { currentTenant } from '../../../platform/tenants/current-tenant.ts';
import { messageBuyers } from '../messages/message-buyers.ts';
import { NumberPool } from '../numbers/number-pool.ts';
import { Order } from '../orders/order.entity.ts';
import { orderPayload, paymentConfirmed } from '../orders/order.events.ts';
import { RAFFLES } from '../product.ts';
import type { Raffle } from '../raffles/raffle.entity.ts';
import { issueTickets } from '../tickets/issue-tickets.ts';

/** How money came or went. Without an amount, it is the order's total. */
export interface Tender {
  method: PaymentMethod;
  externalId?: string;
  amountCents?: number;
  currency?: string;
}

export function movementOf(
  tx: Context,
  order: Order,
  kind: MovementKind,
  tender: Tender,
): MoneyMovement {
  return {
    ...newOwned(tx),
    product: RAFFLES,
    accountId: order.raffleId,
    subjectId: order.id,
    kind,
    amountCents: tender.amountCents ?? order.totalCents,
    currency: tender.currency ?? order.currency,
    method: tender.method,
    externalId: tender.externalId ?? null,
    recordedBy: tx.actor.id,
  };
}

/** Pays orders that hold their numbers. The caller has the raffle's lock and has checked them. */
export async function payOrders(
  tx: Context,
  raffle: Raffle,
  orders: Order[],
  tender: Tender,
): Promise<void> {
  const paidAt = now(tx.clock);
  await updateOwned(tx, Order, orders, {
    status: 'paid',
    paidAt,
    expiresAt: null,
    visitorDigest: null,
    updatedAt: paidAt,
  });
  await bookPayments(tx, raffle, orders, tender);
  await messageBuyers(tx, await currentTenant(tx), 'raffle_tickets', orders);
}

/** All that follows from orders being paid: the ledger, the tickets and the events. */
export async function bookPayments(
  tx: Context,
  raffle: Raffle,
  orders: Order[],
  tender: Tender,
): Promise<void> {
  const booked = orders.map((order) => {
    return {
      order,
      payment: { ...movementOf(tx, order, 'payment', tender), createdAt: present(order.paidAt) },
    };
  });
  await tx.db.insert(
    MoneyMovement,
    booked.map(({ payment }) => payment),
  );
  await NumberPool.countSold(tx, raffle, sum(orders.map(({ qty }) => qty)));

  const confirmed = booked.map(({ order, payment }) =>
    fact(paymentConfirmed, {
      payment: {
        id: payment.id,
        order_code: order.code,
        amount_cents: payment.amountCents,
        currency: payment.currency,
        decided_at: payment.createdAt,
      },
      order: orderPayload(order),
    }),
  );
  await recordEvents(tx, [...confirmed, ...(await issueTickets(tx, orders))]);
}
