import { momentIn } from '../../kernel/calendar.ts';
import type { Instant } from '../../kernel/clock.ts';
import type { Cell } from '../spreadsheets/write-csv.ts';

export function localTime(instant: Instant | null, zone: string): Cell {
  if (!instant) return null;
  const local = momentIn(zone, Date.parse(instant)).toPlainDateTime();
  return { verbatim: local.toString({ smallestUnit: 'second' }).replace('T', ' ') };
}
