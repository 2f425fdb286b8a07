import DataLoader from 'dataloader';
import { indexBy, present } from './collections.ts';
import type { Context } from './context.ts';
import type { EntityClass } from './database/database.ts';
import type { Sql } from './database/sql.ts';
import { sql } from './database/sql.ts';
import { isOwn } from './database/tenant-owned.ts';
import type { TenantOwned } from './database/tenant-owned.ts';

interface Load<Value> {
  (ctx: Context, key: string): Promise<Value>;
  /** Saves the query for a value that the caller has just read. */
  prime(ctx: Context, key: string, value: Value): void;
}

/** Call it before each mutation, so that none is shown what an earlier one read. */
export function clearLoaders(ctx: Context): void {
  for (const value of ctx.scratch.values()) if (value instanceof DataLoader) value.clearAll();
}

/** Turns a query for many keys into a function of one key that batches within a request. */
export function defineLoader<Value>(
  loadMany: (ctx: Context, keys: string[]) => Promise<(key: string) => Value>,
): Load<Value> {
  const create = (ctx: Context): DataLoader<string, Value> =>
    new DataLoader(async (keys) => {
      const valueOf = await loadMany(ctx, [...keys]);
      return keys.map((key) => valueOf(key));
    });
  const loaderOf = (ctx: Context): DataLoader<string, Value> =>
    ctx.scratch.getOrInsertComputed(create, () => create(ctx)) as DataLoader<string, Value>;

  const load: Load<Value> = (ctx, key) => loaderOf(ctx).load(key);
  load.prime = (ctx, key, value) => loaderOf(ctx).prime(key, value);
  return load;
}

/** Follows a foreign key to a row of the caller's tenant. */
export function loaderOfOwned<Row extends TenantOwned>(entity: EntityClass<Row>): Load<Row> {
  return loaderById(entity, isOwn);
}

/** Follows a foreign key to a row that belongs to no tenant, such as a plan or a user. */
export function loaderOfShared<Row extends { id: string }>(entity: EntityClass<Row>): Load<Row> {
  return loaderById(entity, () => sql`true`);
}

function loaderById<Row extends { id: string }>(
  entity: EntityClass<Row>,
  visible: (ctx: Context) => Sql,
): Load<Row> {
  return defineLoader(async (ctx, ids) => {
    const where = sql`where ${visible(ctx)} and id = any(${ids})`;
    const rows = indexBy(await ctx.db.select(entity, where), (row) => row.id);
    return (id) => present(rows.get(id));
  });
}

/** Loads the rows that belong to each of many parents. */
export function loaderOfChildren<Row>(
  select: (ctx: Context, parentIds: string[]) => Promise<Row[]>,
  parentOf: (row: Row) => string,
): Load<Row[]> {
  return defineLoader(async (ctx, parentIds) => {
    const groups = Map.groupBy(await select(ctx, parentIds), parentOf);
    return (parentId) => groups.get(parentId) ?? [];
  });
}
