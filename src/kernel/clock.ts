/** A moment as ISO 8601 text in UTC with milliseconds. Text of this form sorts by time. */
export type Instant = string;

export interface Clock {
  /** Milliseconds since the Unix epoch. */
  now(): number;
}

export const systemClock: Clock = { now: () => Date.now() };

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

let latest = { epochMs: NaN, instant: '' };

/** Formatting is slow, and a batch asks for the same millisecond many times. */
export function toInstant(epochMs: number): Instant {
  if (epochMs !== latest.epochMs) latest = { epochMs, instant: new Date(epochMs).toISOString() };
  return latest.instant;
}

export function now(clock: Clock): Instant {
  return toInstant(clock.now());
}

export function fromNow(clock: Clock, offsetMs: number): Instant {
  return toInstant(clock.now() + offsetMs);
}
