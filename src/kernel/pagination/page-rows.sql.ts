import { expressionBuilder, sql as expression } from 'kysely';
import { present } from '../collections.ts';
import type { Context } from '../context.ts';
import { tenantOf } from '../context.ts';
import type { Conditions } from '../database/conditions.ts';
import type { EntityClass } from '../database/database.ts';
import { empty, join, raw, Sql, sql } from '../database/sql.ts';
import { Table } from '../database/table.sql.ts';
import type { Position } from './cursor.ts';

/** Properties that never change and together are unique, so each row has one place in the list. */
export interface Ordering<Row> {
  by: (keyof Row & string)[];
  direction: 'asc' | 'desc';
}

export interface Rows<Row> {
  entity: EntityClass<Row>;
  where?: Conditions<Row>;
  /** For the operator's lists. */
  acrossTenants?: true;
}

interface Slice<Row> {
  order: Ordering<Row>;
  after: Position | null;
  skip?: number;
  limit: number;
  /** Without conditions, its statement is prepared, and shared by identical requests. */
  isHot?: boolean;
  /**
   * Bounds the key's first column by itself too. Without that, rows that were just imported and
   * have no statistics yet are all sorted again for each slice.
   */
  repeatsBound?: true;
}

interface OrderClauses {
  key: Sql[];
  beyond: Sql;
  sorting: Sql;
}

const orderClauses = new WeakMap<object, OrderClauses>();
const anyRow = expressionBuilder();

/** Plain rows shaped like the entity: on a page, hydrating them would cost more than the query. */
export function selectSlice<Row>(
  ctx: Context,
  rows: Rows<Row>,
  { order, after, skip, limit, isHot, repeatsBound }: Slice<Row>,
): Promise<readonly Row[]> {
  const table = ctx.db.table(rows.entity);
  const conditions = compileConditions(ctx, rows);
  const { key, beyond, sorting } = clausesOf(table, order);
  // The limit is part of the text because the planner needs it to choose the index.
  const statement = table.select(sql`
    where ${ofTenant(ctx, rows)} ${conditions}
      ${after ? sql`and (${join(key)}) ${beyond} (${join(after)})` : empty}
      ${after && repeatsBound ? sql`and ${present(key[0])} ${beyond}= ${after[0]}` : empty}
    order by ${sorting}
    limit ${raw(String(limit))} ${skip ? sql`offset ${skip}` : empty}`);
  return isHot && conditions === empty ? ctx.db.sql.shared(statement) : ctx.db.sql.query(statement);
}

function clausesOf<Row>(table: Table<Row>, order: Ordering<Row>): OrderClauses {
  // An ordering's properties have the same columns in every table that it is used for.
  return orderClauses.getOrInsertComputed(order, () => {
    const key = order.by.map((property) => table.column(property));
    const sorting = join(key.map((column) => sql`${column} ${raw(order.direction)}`));
    return { key, beyond: raw(order.direction === 'asc' ? '>' : '<'), sorting };
  });
}

export async function countRows<Row>(ctx: Context, rows: Rows<Row>): Promise<number> {
  const [counted] = await ctx.db.sql.query<{ count: number }>(sql`
    select count(*) from ${ctx.db.table(rows.entity).name}
    where ${ofTenant(ctx, rows)} ${compileConditions(ctx, rows)}`);
  return present(counted).count;
}

/** Here the tenant is the index's first column, as well as the guard. */
function ofTenant<Row>(ctx: Context, { entity, acrossTenants }: Rows<Row>): Sql {
  const isConfined = ctx.db.table(entity).hasTenant && !acrossTenants;
  return isConfined ? sql`tenant_id = ${tenantOf(ctx)}` : sql`true`;
}

function compileConditions<Row>(ctx: Context, { where }: Rows<Row>): Sql {
  const row = anyRow as Parameters<Conditions<Row>>[0];
  const given = where?.(row).filter((condition) => condition !== undefined) ?? [];
  if (given.length === 0) return empty;
  const compiled = expression`and (${row.and(given)})`.compile(ctx.db.kysely({}));
  return new Sql(compiled.sql.split(/\$\d+/), compiled.parameters);
}
