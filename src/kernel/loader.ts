import DataLoader from 'dataloader';
import { present } from './collections.ts';
import type { Context } from './context.ts';
import type { EntityClass } from './database/database.ts';
import { selectByKeys } from './database/rows.sql.ts';

interface Load<Value> {
  (ctx: Context, key: string): Promise<Value>;
  /** Saves the query for a value that the caller has just read. */
  prime(ctx: Context, key: string, value: Value): void;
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
    ctx.cache.getOrInsertComputed(create, () => create(ctx)) as DataLoader<string, Value>;

  const load: Load<Value> = (ctx, key) => loaderOf(ctx).load(key);
  load.prime = (ctx, key, value) => loaderOf(ctx).prime(key, value);
  return load;
}

/** Follows a foreign key. */
export function loaderById<Row extends { id: string }>(entity: EntityClass<Row>): Load<Row> {
  return defineLoader(async (ctx, ids) => {
    const rows = await selectByKeys(ctx, entity, 'id', ids);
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
