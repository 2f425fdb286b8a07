import { snakeCase } from 'change-case';
import { fieldProblems } from '../../wording/field-problems.ts';
import { givenEntries } from '../collections.ts';
import type { Context } from '../context.ts';
import { tenantOf } from '../context.ts';
import type { EntityClass } from '../database/database.ts';
import type { Sql } from '../database/sql.ts';
import { empty, join, raw, sql, when } from '../database/sql.ts';
import type { TenantOwned } from '../database/tenant-owned.ts';
import { ValidationError } from '../errors.ts';
import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE, NumberedPageArgs, Page } from './connection.ts';
import type { Position } from './cursor.ts';
import { readCursor, writeCursor } from './cursor.ts';

/** Properties that never change and together are unique, so each row has one place in the list. */
export interface Ordering<Row> {
  by: (keyof Row & string)[];
  direction: 'asc' | 'desc';
}

export const NEWEST_FIRST: Ordering<{ createdAt: unknown; id: unknown }> = {
  by: ['createdAt', 'id'],
  direction: 'desc',
};

type Clauses = Record<'key' | 'beyond' | 'sorting', Sql>;
const clauses = new Map<string, Clauses>();

interface List<Row> {
  where: Sql;
  order: Ordering<NoInfer<Row>>;
  /** The filter as the caller gave it. Cursors are bound to its values, not to our SQL. */
  filter?: object | null;
  maxSize?: number;
  /** Set when one index serves the query whatever its parameters. */
  prepare?: boolean;
}

export async function paginate<Row>(
  ctx: Context,
  entity: EntityClass<Row>,
  { first, after, page }: NumberedPageArgs,
  { where, order, filter, maxSize, prepare }: List<Row>,
): Promise<Page<Row>> {
  const size = pageSize(first, maxSize);
  const list = listName(entity.name, filter);
  const position = after ? readCursor(ctx, list, after) : null;

  const skipped = rowsBefore(page, size);
  const { columns, name } = ctx.db.table(entity);
  const { key, beyond, sorting } = clauses.getOrInsertComputed(
    `${order.by.join()} ${order.direction}`,
    () => orderClauses(order),
  );
  // The limit is part of the text because the planner needs it to choose the index.
  const statement = sql`
    select ${columns} from ${name}
    where ${where} ${when(position, (values) => sql`and (${key}) ${beyond} (${join(values)})`)}
    order by ${sorting} limit ${raw(String(size + 1))} ${skipped > 0 ? sql`offset ${skipped}` : empty}`;
  const rows = await (prepare ? ctx.db.hotRead<Row>(statement) : ctx.db.query<Row>(statement));

  const around = {
    hasNextPage: rows.length > size,
    hasPreviousPage: position !== null || skipped > 0,
    count: () => ctx.db.count(entity, where),
  };
  return new Page(rows.slice(0, size), around, (row) =>
    writeCursor(ctx, list, order.by.map((property) => row[property]) as Position),
  );
}

/** The caller's tenant's rows, newest first. `conditions` start with `and`. */
export function paginateOwned<Row extends TenantOwned>(
  ctx: Context,
  entity: EntityClass<Row>,
  page: NumberedPageArgs,
  { conditions = empty, ...list }: Partial<List<Row>> & { conditions?: Sql } = {},
): Promise<Page<Row>> {
  const where = sql`tenant_id = ${tenantOf(ctx)} ${conditions}`;
  return paginate(ctx, entity, page, { order: NEWEST_FIRST, ...list, where });
}

export function pageSize(first: number | null | undefined, maxSize = MAX_PAGE_SIZE): number {
  const size = first ?? DEFAULT_PAGE_SIZE;
  if (Number.isInteger(size) && size >= 1 && size <= maxSize) return size;
  throw new ValidationError({ first: fieldProblems.wholeNumberBetween({ min: 1, max: maxSize }) });
}

export function rowsBefore(page: number | null | undefined, size: number): number {
  if ((page ?? 1) < 1) throw new ValidationError({ page: fieldProblems.oneOrMore() });
  return ((page ?? 1) - 1) * size;
}

export function listName(name: string, filter: object | null | undefined): string {
  return name + JSON.stringify(givenEntries(filter ?? {}));
}

function orderClauses<Row>({ by, direction }: Ordering<Row>): Clauses {
  const columns = by.map((property) => snakeCase(property));
  return {
    key: raw(columns.join(', ')),
    beyond: raw(direction === 'asc' ? '>' : '<'),
    sorting: raw(columns.map((column) => `${column} ${direction}`).join(', ')),
  };
}
