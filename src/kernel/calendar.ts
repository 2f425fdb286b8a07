// Days are text such as `2027-03-10`, and months such as `2027-03`. Both sort by time.
import type { Instant } from './clock.ts';
import { toInstant } from './clock.ts';

export function momentIn(zone: string, epochMs: number): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(epochMs).toZonedDateTimeISO(zone);
}

export function dayIn(zone: string, epochMs: number): string {
  return momentIn(zone, epochMs).toPlainDate().toString();
}

/** Not always midnight: where the clocks skip it, the day starts at one. */
export function startOfDay(day: string, zone: string): Instant {
  return toInstant(Temporal.PlainDate.from(day).toZonedDateTime(zone).epochMilliseconds);
}

/** The day's last millisecond. */
export function endOfDay(day: string, zone: string): Instant {
  const next = Temporal.PlainDate.from(day).add({ days: 1 }).toZonedDateTime(zone);
  return toInstant(next.epochMilliseconds - 1);
}

export function addDays(day: string, days: number): string {
  return Temporal.PlainDate.from(day).add({ days }).toString();
}

/** Negative if `to` is the earlier one. */
export function daysBetween(from: string, to: string): number {
  return Temporal.PlainDate.from(from).until(to).days;
}

export function yearOf(day: string): number {
  return Temporal.PlainDate.from(day).year;
}

export function monthOf(day: string): string {
  return Temporal.PlainYearMonth.from(day).toString();
}

export function addMonths(month: string, months: number): string {
  return Temporal.PlainYearMonth.from(month).add({ months }).toString();
}
