import { now } from '../../../kernel/clock.ts';
import type { Context } from '../../../kernel/context.ts';
import { lockOwned } from '../../../kernel/database/tenant-owned.ts';
import { KermesError } from '../../../kernel/errors.ts';
import { Raffle } from './raffle.entity.ts';

/**
 * Whatever changes a raffle, its orders or its numbers takes this lock first. With one writer at
 * a time, limits and closing are exact, and there is no order of locks to get wrong.
 */
export function lockRaffle(tx: Context, id: string): Promise<Raffle> {
  return lockOwned(tx, Raffle, id);
}

/** Sales end at the closing time itself, not when the job that closes the raffle gets to it. */
export function requireOpen(ctx: Context, { status, closesAt }: Raffle): void {
  const isPast = closesAt !== null && closesAt <= now(ctx.clock);
  if (status === 'open' && !isPast) return;
  throw new KermesError('raffle_not_open', {
    details: { status: status === 'open' ? 'closed' : status },
  });
}
