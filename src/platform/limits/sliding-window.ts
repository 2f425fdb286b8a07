import { SECOND } from '../../kernel/clock.ts';
import type { Context } from '../../kernel/context.ts';
import { transaction } from '../../kernel/context.ts';
import { KermesError } from '../../kernel/errors.ts';
import { requestProblems } from '../../wording/request-problems.ts';
import { RateWindow } from './rate-window.entity.ts';
import { takeOne } from './sliding-window.sql.ts';

export function secondsUntil(momentMs: number, nowMs: number): number {
  return Math.max(1, Math.ceil((momentMs - nowMs) / SECOND));
}

export interface Throttle {
  subject: string;
  limit: number;
  lengthMs: number;
}

/** Counts one use and returns 0, or returns the seconds until there is room for it. */
export async function tryThrottle(ctx: Context, limit: Throttle): Promise<number> {
  const nowMs = ctx.clock.now();
  const state = await takeOne(ctx, limit, nowMs);
  return state.granted > 0 ? 0 : secondsUntil(state.retryAt, nowMs);
}

/** Counts one use, or throws `rate_limited`. */
export async function throttle(ctx: Context, limit: Throttle): Promise<void> {
  const retryAfterSeconds = await tryThrottle(ctx, limit);
  if (retryAfterSeconds === 0) return;
  throw new KermesError(requestProblems.tooManyTries({ seconds: retryAfterSeconds }), {
    retryAfterSeconds,
  });
}

/** Counts one use in each window, or in none of them if one is full. */
export function throttleAll(ctx: Context, limits: Throttle[]): Promise<void> {
  return transaction(ctx, async (tx) => {
    for (const limit of limits) await throttle(tx, limit);
  });
}

export async function clearThrottles(ctx: Context, throttles: Throttle[]): Promise<void> {
  const subjects = throttles.map(({ subject }) => subject);
  await ctx.db.em.nativeDelete(RateWindow, { subject: { $in: subjects } });
}
