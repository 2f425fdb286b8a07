import type { Context, Transaction } from '../context.ts';
import type { EntityClass } from './database.ts';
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

/** MikroORM's own lock, `for update`, would also keep out every new row that refers to this one. */
export async function lockById<Row extends { id: string }>(
  tx: Transaction,
  entity: EntityClass<Row>,
  id: string,
): Promise<Row | undefined> {
  const table = tx.db.table(entity);
  const own = table.hasTenant ? sql`and ${isOwn(tx)}` : empty;
  const [row] = await tx.db.sql.prepared<Row>(
    table.select(sql`where id = ${id} ${own} for no key update`),
  );
  return row;
}

/** For work that has no row to lock: others who give the same name wait until the commit. */
export async function lockName({ db }: Transaction, name: string): Promise<void> {
  await db.sql.query(sql`select pg_advisory_xact_lock(hashtext(${name}))`);
}
