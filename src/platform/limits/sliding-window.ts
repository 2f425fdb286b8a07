import { SECOND } from '../../kernel/clock.ts';
import type { Context } from '../../kernel/context.ts';
import type { Sql } from '../../kernel/database/sql.ts';
import { sql } from '../../kernel/database/sql.ts';
import { KermesError } from '../../kernel/errors.ts';
import { requestProblems } from '../../wording/request-problems.ts';

export interface WindowState {
  /** How many of the wanted uses fit. The others take nothing from the window. */
  granted: number;
  /** Uses in the window, with the granted ones. */
  used: number;
  /** When the oldest use leaves the window. */
  resetAt: number;
  /** When one more use will fit. */
  retryAt: number;
}

interface WindowRequest {
  subject: Sql;
  wanted: Sql;
  limit: Sql;
  lengthMs: number;
  nowMs: number;
}

/** A one-row table of `WindowState`, for use inside a larger statement. */
export function takeFromWindow({ subject, wanted, limit, lengthMs, nowMs }: WindowRequest): Sql {
  return sql`take_from_window(${subject}, ${wanted}, ${limit}, ${lengthMs}, ${nowMs})
    as taken(granted, used, "resetAt", "retryAt")`;
}

export function secondsUntil(momentMs: number, nowMs: number): number {
  return Math.max(1, Math.ceil((momentMs - nowMs) / SECOND));
}

export interface Throttle {
  subject: string;
  limit: number;
  lengthMs: number;
}

/** Counts one use and returns 0, or returns the seconds until there is room for it. */
export async function tryThrottle(
  ctx: Context,
  { subject, limit, lengthMs }: Throttle,
): Promise<number> {
  const nowMs = ctx.clock.now();
  const request = {
    subject: sql`${subject}`,
    wanted: sql`1`,
    limit: sql`${limit}`,
    lengthMs,
    nowMs,
  };
  const state = await ctx.db.queryOne<WindowState>(sql`select * from ${takeFromWindow(request)}`);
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

/** Limits what each network address does. Callers that are not browsers pass. */
export async function throttleVisitor(
  ctx: Context,
  activity: string,
  rate: Omit<Throttle, 'subject'>,
): Promise<void> {
  if (!ctx.visitor) return;
  await throttle(ctx, {
    subject: `${activity}:${ctx.keyring.digest(ctx.visitor.address)}`,
    ...rate,
  });
}

export async function clearThrottles(ctx: Context, throttles: Throttle[]): Promise<void> {
  const subjects = throttles.map(({ subject }) => subject);
  await ctx.db.query(sql`delete from rate_windows where subject = any(${subjects})`);
}
