import type { Sql } from './database/sql.ts';
import { sql } from './database/sql.ts';

function isDay(bound: string): boolean {
  return bound.length === 10;
}

/** The first moment of a period that starts at a `TimeBound`. */
export function periodStart(bound: string, timeZone = 'UTC'): Sql {
  if (isDay(bound)) return sql`(${bound}::timestamp at time zone ${timeZone})`;
  return sql`${bound}::timestamptz`;
}

/** The first moment after a period that includes its last `TimeBound`. */
export function periodEnd(bound: string, timeZone = 'UTC'): Sql {
  if (isDay(bound)) return sql`((${bound}::date + 1)::timestamp at time zone ${timeZone})`;
  return sql`(${bound}::timestamptz + interval '1 millisecond')`;
}
