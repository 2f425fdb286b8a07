import { now } from '../../../kernel/clock.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { lockOwned } from '../../../kernel/database/tenant-owned.ts';
import { KermesError } from '../../../kernel/errors.ts';
import { raffleErrors } from '../problems/errors.ts';
import { orderProblems } from '../problems/order-problems.ts';
import type { RaffleStatus } from './raffle.entity.ts';
import { Raffle } from './raffle.entity.ts';

/**
 * Whatever changes a raffle, its orders or its numbers takes this lock first. With one writer at
 * a time, limits and closing are exact, and there is no order of locks to get wrong.
 */
export function lockRaffle(tx: Transaction, id: string): Promise<Raffle> {
  return lockOwned(tx, Raffle, id);
}

/** Sales end at the closing time itself, not when the job that closes the raffle gets to it. */
export function isPastClosing(ctx: Context, { closesAt }: Raffle): boolean {
  return closesAt !== null && closesAt <= now(ctx.clock);
}

export function requireNotPastClosing(ctx: Context, raffle: Raffle): void {
  if (!isPastClosing(ctx, raffle)) return;
  throw new KermesError(orderProblems.pastClosing(), { status: 'closed' });
}

export function requireStatus(ctx: Context, raffle: Raffle, allowed: RaffleStatus[]): void {
  if (!allowed.includes(raffle.status))
    throw new KermesError(raffleErrors.raffle_not_open, { status: raffle.status });
  requireNotPastClosing(ctx, raffle);
}

/** While its tickets may still change. */
export const TAKING_PAYMENTS: RaffleStatus[] = ['open', 'paused'];

export function takesPayments(ctx: Context, raffle: Raffle): boolean {
  return TAKING_PAYMENTS.includes(raffle.status) && !isPastClosing(ctx, raffle);
}
