import type { Context, Transaction } from '../../../kernel/context.ts';
import { transaction } from '../../../kernel/context.ts';
import { newOwned } from '../../../kernel/database/tenant-owned.ts';
import { KermesError } from '../../../kernel/errors.ts';
import type { Receipt } from '../../../kernel/module.ts';
import type { Tender } from '../../../platform/payments/ledger.ts';
import { isCounted } from '../../../platform/payments/ledger.ts';
import { MoneyMovement } from '../../../platform/payments/money-movement.entity.ts';
import { NumberPool } from '../numbers/number-pool.ts';
import { findOrders, lockOrder } from '../orders/find-orders.ts';
import type { Order } from '../orders/order.entity.ts';
import { nextOrderStatus } from '../orders/order.entity.ts';
import { officeProblems } from '../problems/office-problems.ts';
import { takesPayments } from '../raffles/lock-raffle.ts';
import type { Raffle } from '../raffles/raffle.entity.ts';
import { movementOf, payOrders } from './pay-orders.ts';
import type { RefundReason } from './refund-owed.entity.ts';
import { RefundOwed } from './refund-owed.entity.ts';

/** Applies a gateway's payment, once however often it is reported. */
export function receiveGatewayPayment(
  ctx: Context,
  orderId: string,
  receipt: Receipt,
): Promise<void> {
  return transaction(ctx, async (tx) => {
    if ((await findOrders(tx, [orderId])).size === 0) return;
    const { order, raffle } = await lockOrder(tx, orderId);
    if (!(await isCounted(tx, receipt))) await receivePayment(tx, raffle, order, receipt);
  });
}

/** Staff have seen the money for an order whose hold is over. */
export async function acceptLatePayment(
  tx: Transaction,
  orderId: string,
): Promise<{ order: Order; refundOwed: RefundOwed | null }> {
  const { order, raffle } = await lockOrder(tx, orderId);
  nextOrderStatus(order.status, 'accept a late payment for');
  const open = await tx.db.em.count(RefundOwed, { orderId: order.id, settledAt: null });
  if (open > 0) throw new KermesError(officeProblems.owedBackAlready());
  return { order, refundOwed: await receivePayment(tx, raffle, order, { method: 'manual' }) };
}

/** Money that has arrived always enters the ledger. What cannot pay the order is owed back. */
async function receivePayment(
  tx: Transaction,
  raffle: Raffle,
  order: Order,
  tender: Tender,
): Promise<RefundOwed | null> {
  const payment = movementOf(tx, order, 'payment', tender);
  const reason = await secureNumbers(tx, raffle, order, payment);
  if (!reason) {
    await payOrders(tx, raffle, [order], tender);
    return null;
  }
  const { amountCents, currency } = payment;
  const owed = {
    ...newOwned(tx),
    raffleId: raffle.id,
    orderId: order.id,
    reason,
    amountCents,
    currency,
    settledAt: null,
  };
  await tx.db.em.insert(MoneyMovement, payment);
  await tx.db.em.insert(RefundOwed, owed);
  return owed;
}

/** Makes sure that the order holds its numbers, or returns why the payment cannot buy them. */
async function secureNumbers(
  tx: Transaction,
  raffle: Raffle,
  order: Order,
  payment: MoneyMovement,
): Promise<RefundReason | null> {
  if (payment.amountCents !== order.totalCents || payment.currency !== order.currency)
    return 'wrong_amount';
  if (order.status === 'paid' || order.status === 'refunded') return 'duplicate_payment';
  if (order.status === 'cancelled' || !takesPayments(tx, raffle)) return 'late_payment';
  if (order.status === 'pending') return null;

  const pool = await NumberPool.open(tx, raffle);
  await pool.preload(order.numbers);
  if (order.numbers.some((number) => pool.isTaken(number))) return 'late_payment';
  pool.take(order.numbers);
  await pool.holdFor([order]);
  return null;
}
