import type { Context } from '../context.ts';
import type { EntityClass } from '../database/database.ts';
import type { NumberedPageArgs } from './connection.ts';
import { Page } from './connection.ts';
import type { Position } from './cursor.ts';
import { readCursor, writeCursor } from './cursor.ts';
import { listName, pageSize, rowsBefore } from './page-request.ts';
import type { Ordering, Rows } from './page-rows.sql.ts';
import { countRows, selectSlice } from './page-rows.sql.ts';

type Dated = { createdAt: unknown; id: unknown };

export const NEWEST_FIRST: Ordering<Dated> = { by: ['createdAt', 'id'], direction: 'desc' };
export const OLDEST_FIRST: Ordering<Dated> = { by: ['createdAt', 'id'], direction: 'asc' };

interface List<Row> extends Omit<Rows<Row>, 'entity'> {
  order: Ordering<Row>;
  /** The filter as the caller gave it. Cursors are bound to its values, not to our SQL. */
  filter?: object | null;
  maxSize?: number;
  /** For a list that a benchmark measures. */
  isHot?: true;
}

/** One page of the caller's tenant's rows. */
export async function paginate<Row>(
  ctx: Context,
  entity: EntityClass<Row>,
  { first, after, page }: NumberedPageArgs,
  { order, filter, maxSize, isHot, where, acrossTenants }: List<NoInfer<Row>>,
): Promise<Page<Row>> {
  const size = pageSize(first, maxSize);
  const list = listName(entity.name, filter);
  const position = after ? readCursor(ctx, list, after) : null;
  const skip = rowsBefore(page, size);

  const rows = { entity, where, acrossTenants };
  const slice = { order, after: position, skip, limit: size + 1, isHot };
  const found = await selectSlice(ctx, rows, slice);
  const around = {
    hasNextPage: found.length > size,
    hasPreviousPage: position !== null || skip > 0,
    count: () => countRows(ctx, rows),
  };
  return new Page(found.slice(0, size), around, (row) =>
    writeCursor(ctx, list, positionOf(row, order)),
  );
}

/** All of the tenant's matching rows, a batch at a time, so that memory stays the same at any size. */
export async function* inBatches<Row>(
  ctx: Context,
  entity: EntityClass<Row>,
  { order, where }: Pick<List<NoInfer<Row>>, 'order' | 'where'>,
  size = 1000,
): AsyncGenerator<Row[]> {
  for (let after: Position | null = null; ;) {
    const rows: readonly Row[] = await selectSlice(
      ctx,
      { entity, where },
      { order, after, limit: size, repeatsBound: true },
    );
    const last = rows.at(-1);
    if (last === undefined) return;
    after = positionOf(last, order);
    yield [...rows];
    if (rows.length < size) return;
  }
}

function positionOf<Row>(row: Row, { by }: Ordering<Row>): Position {
  return by.map((property) => row[property]) as Position;
}
