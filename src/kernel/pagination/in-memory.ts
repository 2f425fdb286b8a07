import type { Context } from '../context.ts';
import type { PageArgs } from './connection.ts';
import { Page } from './connection.ts';
import { readCursor, writeCursor } from './cursor.ts';
import { listName, pageSize } from './keyset.ts';

interface ComputedList<Row> {
  name: string;
  filter: object;
  /** Unique, and ascending along the rows. */
  sortKey(row: Row): string;
}

/** Pages through a short computed list, such as sums, with the cursors of any other list. */
export function paginateInMemory<Row>(
  ctx: Context,
  rows: Row[],
  { first, after }: PageArgs,
  computed: ComputedList<Row>,
): Page<Row> {
  const size = pageSize(first);
  const list = listName(computed.name, computed.filter);
  const [last] = after ? readCursor(ctx, list, after) : [];
  const rest = last === undefined ? rows : rows.filter((row) => computed.sortKey(row) > last);
  const around = { hasNextPage: rest.length > size, hasPreviousPage: last !== undefined };
  return new Page(rest.slice(0, size), around, (row) =>
    writeCursor(ctx, list, [computed.sortKey(row)]),
  );
}
