import type { Transaction } from '../../../kernel/context.ts';
import type { ReserveNumbersInput } from '../orders/reservation-request.ts';
import { toReservationRequest } from '../orders/reservation-request.ts';
import type { Reserved } from '../orders/reserve-numbers.ts';
import { onlyReservation, reserveInRaffle } from '../orders/reserve-numbers.ts';
import { payOrders } from './pay-orders.ts';

/** Reserves and pays in one step. */
export async function recordCashSale(
  tx: Transaction,
  input: ReserveNumbersInput,
): Promise<Reserved> {
  const request = toReservationRequest(tx, input, 'dashboard');
  // So that the key of an unpaid reservation cannot be answered as if it were this sale.
  request.requestDigest = `cash ${request.requestDigest}`;
  const { order, raffle, replayed } = onlyReservation(
    await reserveInRaffle(tx, input.raffleId, [request]),
  );
  if (!replayed) await payOrders(tx, raffle, [order], { method: 'cash' });
  return { order, replayed };
}
