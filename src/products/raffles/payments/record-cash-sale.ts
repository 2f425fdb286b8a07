import { present } from '../../../kernel/collections.ts';
import type { Context } from '../../../kernel/context.ts';
import { transaction } from '../../../kernel/context.ts';
import { retryOnConflict } from '../../../kernel/database/database-errors.ts';
import { KermesError } from '../../../kernel/errors.ts';
import type { ReserveNumbersInput } from '../orders/reservation-request.ts';
import { toReservationRequest } from '../orders/reservation-request.ts';
import type { Reservation } from '../orders/reserve-numbers.ts';
import { reserveInRaffle } from '../orders/reserve-numbers.ts';
import { payOrders } from './pay-orders.ts';

/** Reserves and pays in one step. */
export function recordCashSale(ctx: Context, input: ReserveNumbersInput): Promise<Reservation> {
  const request = toReservationRequest(ctx, input, 'dashboard');
  // So that the key of an unpaid reservation cannot be answered as if it were this sale.
  request.requestDigest = `cash ${request.requestDigest}`;
  return retryOnConflict(() =>
    transaction(ctx, async (tx) => {
      const sale = present((await reserveInRaffle(tx, input.raffleId, [request]))[0]);
      if (sale instanceof KermesError) throw sale;
      if (!sale.replayed) await payOrders(tx, sale.raffle, [sale.order], { method: 'cash' });
      return sale;
    }),
  );
}
