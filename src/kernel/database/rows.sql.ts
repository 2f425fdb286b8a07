import { indexBy } from '../collections.ts';
import type { Context, Transaction } from '../context.ts';
import type { EntityClass } from './database.ts';
import type { Sql } from './sql.ts';
import { empty, sql } from './sql.ts';
import { isOwn } from './tenant-filter.sql.ts';

/** Any number of rows in one statement. They travel as JSON, which has no form for binary columns. */
export async function insertRows<Row>(
  { db }: Context,
  entity: EntityClass<Row>,
  rows: NoInfer<Partial<Row>>[],
): Promise<void> {
  if (rows.length === 0) return;
  const statement = db.table(entity).insert(rows);
  await (db.isInTransaction ? db.sql.prepared(statement) : db.sql.query(statement));
}

/**
 * A plain row by a unique key. Most requests begin with one of these, and the entity manager would
 * add half a millisecond to each.
 */
export async function selectByKey<Row>(
  ctx: Context,
  entity: EntityClass<Row>,
  key: keyof Row,
  value: string,
): Promise<Row | undefined> {
  const [row] = await ctx.db.sql.prepared<Row>(select(ctx, entity, key, sql`${value}`));
  return row;
}

/** The rows of a page's parents, in no order. */
export function selectByAny<Row, Key extends keyof Row>(
  ctx: Context,
  entity: EntityClass<Row>,
  key: Key,
  values: Row[Key][],
): Promise<Row[]> {
  return ctx.db.sql.query(select(ctx, entity, key, sql`any(${[...new Set(values)]})`));
}

/** The rows that a page or an export refers to, by their unique keys. */
export async function selectByKeys<Row, Key extends keyof Row>(
  ctx: Context,
  entity: EntityClass<Row>,
  key: Key,
  values: Row[Key][],
): Promise<Map<Row[Key], Row>> {
  return indexBy(await selectByAny(ctx, entity, key, values), (row) => row[key]);
}

/** MikroORM's own lock, `for update`, would also keep out every new row that refers to this one. */
export async function lockById<Row extends { id: string }>(
  tx: Transaction,
  entity: EntityClass<Row>,
  id: string,
): Promise<Row | undefined> {
  const statement = sql`${select(tx, entity, 'id', sql`${id}`)} for no key update`;
  const [row] = await tx.db.sql.prepared<Row>(statement);
  return row;
}

function select<Row>(ctx: Context, entity: EntityClass<Row>, key: keyof Row, value: Sql): Sql {
  const table = ctx.db.table(entity);
  const own = table.hasTenant ? sql`and ${isOwn(ctx)}` : empty;
  return table.select(sql`where ${table.column(key)} = ${value} ${own}`);
}

/** For work that has no row to lock: others who give the same name wait until the commit. */
export async function lockName({ db }: Transaction, name: string): Promise<void> {
  await db.sql.query(sql`select pg_advisory_xact_lock(hashtext(${name}))`);
}
