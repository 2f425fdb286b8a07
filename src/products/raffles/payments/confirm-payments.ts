import { present } from '../../../kernel/collections.ts';
import type { Transaction } from '../../../kernel/context.ts';
import { KermesError, notFound, orRefusal, ValidationError } from '../../../kernel/errors.ts';
import { fieldProblems } from '../../../wording/field-problems.ts';
import { findOrders } from '../orders/find-orders.ts';
import type { Order } from '../orders/order.entity.ts';
import { nextOrderStatus } from '../orders/order.entity.ts';
import { lockRaffle, requireStatus, TAKING_PAYMENTS } from '../raffles/lock-raffle.ts';
import { payOrders } from './pay-orders.ts';

const MAX_AT_ONCE = 200;

export async function confirmPayment(tx: Transaction, orderId: string): Promise<Order> {
  const [outcome] = await confirmPayments(tx, [orderId]);
  if (outcome instanceof KermesError) throw outcome;
  return present(outcome);
}

/** Confirms each order that can be, and says why for each that cannot. */
export async function confirmPayments(
  tx: Transaction,
  orderIds: string[],
): Promise<(Order | KermesError)[]> {
  if (orderIds.length > MAX_AT_ONCE)
    throw new ValidationError({ orderIds: fieldProblems.atMost({ max: MAX_AT_ONCE }) });
  const found = await findOrders(tx, orderIds);
  const byRaffle = Map.groupBy(new Set(found.values()), ({ raffleId }) => raffleId);
  // All the locks first and in one order, so that two of these cannot wait for each other.
  const raffles = [];
  for (const id of [...byRaffle.keys()].toSorted()) raffles.push(await lockRaffle(tx, id));
  const locked = await findOrders(tx, orderIds);

  const outcomes = new Map<Order, Order | KermesError>();
  for (const raffle of raffles) {
    const orders = [...new Set(locked.values())].filter(({ raffleId }) => raffleId === raffle.id);
    for (const order of orders) {
      const check = (): Order => {
        nextOrderStatus(order.status, 'confirm');
        requireStatus(tx, raffle, TAKING_PAYMENTS);
        return order;
      };
      outcomes.set(order, orRefusal(check));
    }
    const payable = orders.filter((order) => outcomes.get(order) === order);
    if (payable.length > 0) await payOrders(tx, raffle, payable, { method: 'manual' });
  }
  return orderIds.map((id) => {
    const order = locked.get(id);
    return order ? present(outcomes.get(order)) : notFound('Order');
  });
}
