import { SECOND } from '../../kernel/clock.ts';
import { sum } from '../../kernel/collections.ts';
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

/** Counts one use and returns how many the window has with it, or throws `rate_limited`. */
export async function throttle(ctx: Context, limit: Throttle): Promise<number> {
  const nowMs = ctx.clock.now();
  const state = await takeOne(ctx, limit, nowMs);
  if (state.granted > 0) return state.used;
  const retryAfterSeconds = secondsUntil(state.retryAt, nowMs);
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

/** How many uses each window has. It takes no lock and counts nothing. */
export async function countUses(ctx: Context, throttles: Throttle[]): Promise<number[]> {
  const subjects = throttles.map(({ subject }) => subject);
  const windows = await ctx.db.em.find(RateWindow, { subject: { $in: subjects } });
  const nowMs = ctx.clock.now();
  return subjects.map((subject) => {
    const { counts = [], expiries = [] } = windows.find((row) => row.subject === subject) ?? {};
    return sum(counts.filter((_, group) => Number(expiries[group]) > nowMs));
  });
}

export async function clearThrottles(ctx: Context, throttles: Throttle[]): Promise<void> {
  const subjects = throttles.map(({ subject }) => subject);
  await ctx.db.em.nativeDelete(RateWindow, { subject: { $in: subjects } });
}
