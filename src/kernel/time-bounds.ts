// The `TimeBound` scalar takes the years 1000 to 8999, so these stay within four digits in any zone.
import { addDays, startOfDay } from './calendar.ts';
import type { Instant } from './clock.ts';
import { toInstant } from './clock.ts';

function isDay(bound: string): boolean {
  return bound.length === 10;
}

/** The first moment of a period that starts at a `TimeBound`. */
export function periodStart(bound: string, timeZone = 'UTC'): Instant {
  return isDay(bound) ? startOfDay(bound, timeZone) : bound;
}

/** The first moment after a period that includes its last `TimeBound`. */
export function periodEnd(bound: string, timeZone = 'UTC'): Instant {
  if (isDay(bound)) return startOfDay(addDays(bound, 1), timeZone);
  return toInstant(Temporal.Instant.from(bound).epochMilliseconds + 1);
}
