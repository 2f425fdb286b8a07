import { z } from 'zod';
import { MINUTE, now } from '../../../kernel/clock.ts';
import type { Transaction } from '../../../kernel/context.ts';
import { updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { KermesError } from '../../../kernel/errors.ts';
import { integer, validate } from '../../../kernel/validation.ts';
import { raffleErrors } from '../problems/errors.ts';
import { requireNotPastClosing } from '../raffles/lock-raffle.ts';
import { holdEnd } from '../raffles/raffle.entity.ts';
import { lockOrder } from './find-orders.ts';
import { nextOrderStatus, Order } from './order.entity.ts';

/** Adds minutes to a hold, up to the raffle's closing time. */
export async function extendHold(tx: Transaction, id: string, minutes: number): Promise<Order> {
  validate(z.object({ minutes: integer(1, 30 * 24 * 60) }), { minutes });
  const { order, raffle } = await lockOrder(tx, id);
  nextOrderStatus(order.status, 'extend');
  if (raffle.holdsEnding)
    throw new KermesError(raffleErrors.raffle_not_open, { status: raffle.status });
  requireNotPastClosing(tx, raffle);
  const from = Math.max(tx.clock.now(), Date.parse(order.expiresAt ?? ''));
  await updateOwned(tx, Order, [order], {
    expiresAt: holdEnd(raffle, from + minutes * MINUTE),
    updatedAt: now(tx.clock),
  });
  return order;
}
