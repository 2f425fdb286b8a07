import { MINUTE, SECOND } from '../../kernel/clock.ts';
import type { Context } from '../../kernel/context.ts';
import { perProcess } from '../../kernel/context.ts';
import { KermesError } from '../../kernel/errors.ts';
import { RankedQueue } from '../../kernel/ranked-queue.ts';
import { requestProblems } from '../../wording/request-problems.ts';
import { throttle } from '../limits/sliding-window.ts';
import { hashPassword } from './passwords.ts';

export const MAX_WAITING_HASHES = 32;

/** Hashing takes one core and one of libuv's four threads at most, and wrong passwords half. */
export const hashingQueue = perProcess(
  () =>
    new RankedQueue({
      maxWaiting: MAX_WAITING_HASHES,
      maxWaitMs: MINUTE,
      maxRestMs: SECOND / 2,
      refusal: () => new KermesError(requestProblems.busy(), { retryAfterSeconds: 5 }),
    }),
);

/** Counts a request for a hash, and returns how many its asker has made in the last minute. */
export function countHashRequest(ctx: Context, asker: string): Promise<number> {
  const subject = `hashes:${ctx.keyring.digest(asker)}`;
  return throttle(ctx, { subject, limit: 120, lengthMs: MINUTE });
}

/** For someone who has shown their right to the account, by a link or by its password. */
export async function hashNewPassword(
  ctx: Context,
  email: string,
  password: string,
): Promise<string> {
  const rank = await countHashRequest(ctx, email);
  return hashingQueue(ctx.services).run(rank, () => hashPassword(password));
}
