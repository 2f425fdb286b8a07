import { momentIn } from '../../kernel/calendar.ts';
import type { Instant } from '../../kernel/clock.ts';
import type { Context } from '../../kernel/context.ts';
import type { Sql } from '../../kernel/database/sql.ts';
import { sql, when } from '../../kernel/database/sql.ts';
import type { Cell } from '../spreadsheets/write-csv.ts';

export const EXPORT_BATCH_SIZE = 1000;

/** Each batch gets a context of its own, so that its loaders forget the one before. */
export async function* inBatches<Row>(
  ctx: Context,
  read: (after: Row | undefined) => Promise<Row[]>,
  toCells: (batchCtx: Context, rows: Row[]) => Promise<Cell[][]>,
): AsyncGenerator<Cell[][]> {
  for (let rows = await read(undefined); rows.length > 0; rows = await read(rows.at(-1))) {
    yield await toCells({ ...ctx, cache: new Map() }, rows);
  }
}

/** The end of a statement that reads the next batch. */
export function oldestFirst(after: { createdAt: Instant; id: string } | undefined): Sql {
  return sql`${when(after, ({ createdAt, id }) => sql`and created_at >= ${createdAt} and (created_at, id) > (${createdAt}, ${id})`)}
    order by created_at, id limit ${EXPORT_BATCH_SIZE}`;
}

export function localTime(instant: Instant | null, zone: string): Cell {
  if (!instant) return null;
  const local = momentIn(zone, Date.parse(instant)).toPlainDateTime();
  return { verbatim: local.toString({ smallestUnit: 'second' }).replace('T', ' ') };
}
