import type { Context } from '../context.ts';
import { NumberedPageArgs, Page } from './connection.ts';
import { readCursor, writeCursor } from './cursor.ts';
import { listName, pageSize, rowsBefore } from './page-request.ts';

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
  { first, after, page }: NumberedPageArgs,
  computed: ComputedList<Row>,
): Page<Row> {
  const size = pageSize(first);
  const list = listName(computed.name, computed.filter);
  const [last] = after ? readCursor(ctx, list, after) : [];
  const beyond = last === undefined ? rows : rows.filter((row) => computed.sortKey(row) > last);
  const rest = beyond.slice(rowsBefore(page, size));
  const around = {
    hasNextPage: rest.length > size,
    hasPreviousPage: rest.length < rows.length,
    count: () => Promise.resolve(rows.length),
  };
  return new Page(rest.slice(0, size), around, (row) =>
    writeCursor(ctx, list, [computed.sortKey(row)]),
  );
}
