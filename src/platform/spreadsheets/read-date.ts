import type { Instant } from '../../kernel/clock.ts';
import { toInstant } from '../../kernel/clock.ts';
import { inSlices } from '../../kernel/threads/slices.ts';
import { fileProblems } from '../problems/file-problems.ts';
import { simplify, UnreadableError } from './table.ts';

export type DateOrder = 'day_first' | 'month_first';

/** The first letters of each month in English, Spanish and Portuguese. */
const MONTHS = [
  'jan ene',
  'feb fev',
  'mar',
  'apr abr',
  'may mai',
  'jun',
  'jul',
  'aug ago',
  'sep set',
  'oct out',
  'nov',
  'dec dic dez',
];

const WITH_OFFSET = /^(\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d)?)(?:[.,](\d+))?(Z|[+-]\d\d:?\d\d)$/i;
const TIME = /[T, ]+(?:[àa]s )?(\d{1,2})[:h](\d\d)(?::(\d\d)(?:\.\d+)?)? ?(?:([ap])\.? ?m\.?)?$/i;
const YEAR_FIRST = /^(\d{4})[-/.]?(\d{1,2})[-/.]?(\d{1,2})$/;
const YEAR_LAST = /^(\d{1,2})[-/. ](\d{1,2})[-/. ](\d{4}|\d\d)$/;

const SERIAL_EPOCH = new Temporal.PlainDateTime(1899, 12, 30);

/** The order that the file's own dates prove, such as by a 25 in one place. */
export async function provenDateOrder(values: (string | number)[]): Promise<DateOrder | null> {
  let [isDayFirst, isMonthFirst] = [false, false];
  for await (const value of inSlices(values)) {
    const pair = YEAR_LAST.exec(String(value).replace(TIME, ''));
    isDayFirst ||= Number(pair?.[1]) > 12;
    isMonthFirst ||= Number(pair?.[2]) > 12;
  }
  if (isDayFirst === isMonthFirst) return null;
  return isDayFirst ? 'day_first' : 'month_first';
}

/** A day or a time without an offset is in `zone`. */
export function readDate(value: string | number, zone: string, order: DateOrder | null): Instant {
  const { wallClock, offset } = readMoment(value, order);
  if (wallClock.year < 2000) throw new UnreadableError(fileProblems.notDate());
  return toInstant(ifValid(() => wallClock.toZonedDateTime(offset ?? zone)).epochMilliseconds);
}

/** As `2027-03-25`. A two-digit year is the latest such year that is at most `latestYear`. */
export function readCalendarDay(
  value: string | number,
  order: DateOrder | null,
  latestYear = 2099,
): string {
  const day = readMoment(value, order).wallClock.toPlainDate();
  if (day.year < 1900) throw new UnreadableError(fileProblems.notDate());
  const isLastCentury = day.year > latestYear && !String(value).includes(String(day.year));
  return (isLastCentury ? day.subtract({ years: 100 }) : day).toString();
}

function readMoment(
  value: string | number,
  order: DateOrder | null,
): { wallClock: Temporal.PlainDateTime; offset: string | undefined } {
  const whole = fromSerial(String(value));
  const [, text = whole, fraction = '', offset] = WITH_OFFSET.exec(whole) ?? [];
  const { year, month, day } = readDay(text.replace(TIME, ''), order);
  const { hour, minute, second } = readTime(text);
  const millisecond = Number(fraction.padEnd(3, '0').slice(0, 3));
  const isEndOfDay = hour === 24 && minute + second + millisecond === 0;
  const wallClock = ifValid(() =>
    isEndOfDay
      ? new Temporal.PlainDateTime(year, month, day).add({ days: 1 })
      : new Temporal.PlainDateTime(year, month, day, hour, minute, second, millisecond),
  );
  if (wallClock.year > 2999) throw new UnreadableError(fileProblems.notDate());
  return { wallClock, offset: offset?.replace(/z/i, 'UTC') };
}

/** Temporal throws at a 31 February, a 61st minute or an offset of 25 hours. */
function ifValid<Value>(make: () => Value): Value {
  try {
    return make();
  } catch {
    throw new UnreadableError(fileProblems.notDate());
  }
}

/** A date cell that lost its format shows the days since 30 December 1899. */
function fromSerial(text: string): string {
  if (!/^[2-7]\d{4}(\.\d+)?$/.test(text)) return text;
  return SERIAL_EPOCH.add({ seconds: Math.round(Number(text) * 86_400) }).toString();
}

/** From 1, or 0 for a word that is no month. */
export function monthNamed(word: string): number {
  return MONTHS.findIndex((names) => names.split(' ').includes(simplify(word).slice(0, 3))) + 1;
}

function readTime(text: string): { hour: number; minute: number; second: number } {
  const [, hours = 0, minutes = 0, seconds = 0, half] = TIME.exec(text) ?? [];
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hours);
  return { hour, minute: Number(minutes), second: Number(seconds) };
}

function readDay(
  text: string,
  order: DateOrder | null,
): { year: number; month: number; day: number } {
  const fullYear = (year = ''): number => Number(year.padStart(4, '20'));

  const yearFirst = YEAR_FIRST.exec(text);
  if (yearFirst)
    return { year: Number(yearFirst[1]), month: Number(yearFirst[2]), day: Number(yearFirst[3]) };

  const yearLast = YEAR_LAST.exec(text);
  if (yearLast) {
    const [first, second] = [Number(yearLast[1]), Number(yearLast[2])];
    if (!order && first !== second) {
      throw new UnreadableError(fileProblems.ambiguousDate());
    }
    const [day, month] = order === 'month_first' ? [second, first] : [first, second];
    return { year: fullYear(yearLast[3]), month, day };
  }

  // The last word that fits, because a weekday may come first and "martes" starts like March.
  const months = (text.match(/\p{L}{3,}/gu) ?? []).map(monthNamed);
  const month = months.findLast((found) => found > 0);
  const [day, year, ...more] = text.match(/\d+/g) ?? [];
  if (!month || !year || year.length > 4 || Number(day) > 31 || more.length > 0)
    throw new UnreadableError(fileProblems.notDate());
  return { year: fullYear(year), month, day: Number(day) };
}
