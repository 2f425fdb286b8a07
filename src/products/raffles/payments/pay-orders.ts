import { now } from '../../../kernel/clock.ts';
import { present, sum } from '../../../kernel/collections.ts';
import type { Transaction } from '../../../kernel/context.ts';
import { insertRows } from '../../../kernel/database/rows.sql.ts';
import { updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { mapInSlices } from '../../../kernel/threads/slices.ts';
import { fact, recordEvents } from '../../../platform/events/record-events.ts';
import type { Tender } from '../../../platform/payments/ledger.ts';
import { newMovement } from '../../../platform/payments/ledger.ts';
import type { MovementKind } from '../../../platform/payments/money-movement.entity.ts';
import { MoneyMovement } from '../../../platform/payments/money-movement.entity.ts';
import { currentTenant } from '../../../platform/tenants/current-tenant.ts';
import { messageBuyers } from '../messages/message-buyers.ts';
import { NumberPool } from '../numbers/number-pool.ts';
import { Order } from '../orders/order.entity.ts';
import { orderPayload, paymentConfirmed } from '../orders/order.events.ts';
import { RAFFLES } from '../product.ts';
import type { Raffle } from '../raffles/raffle.entity.ts';
import { issueTickets } from '../tickets/issue-tickets.ts';

export function movementOf(
  tx: Transaction,
  order: Order,
  kind: MovementKind,
  tender: Tender,
): MoneyMovement {
  const { raffleId: accountId, id: subjectId, totalCents: amountCents, currency } = order;
  return newMovement(
    tx,
    { product: RAFFLES, accountId, subjectId, amountCents, currency },
    kind,
    tender,
  );
}

/** Pays orders that hold their numbers. The caller has the raffle's lock and has checked them. */
export async function payOrders(
  tx: Transaction,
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
    browserDigest: null,
    updatedAt: paidAt,
  });
  await bookPayments(tx, raffle, orders, tender);
  await messageBuyers(tx, await currentTenant(tx), 'raffle_tickets', orders);
}

/** All that follows from orders being paid: the ledger, the tickets and the events. */
export async function bookPayments(
  tx: Transaction,
  raffle: Raffle,
  orders: Order[],
  tender: Tender,
): Promise<void> {
  const booked = await mapInSlices(orders, (order) => {
    return {
      order,
      payment: { ...movementOf(tx, order, 'payment', tender), createdAt: present(order.paidAt) },
    };
  });
  await insertRows(
    tx,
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
