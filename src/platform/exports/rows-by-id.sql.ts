import { indexBy } from '../../kernel/collections.ts';
import type { Context } from '../../kernel/context.ts';
import type { EntityClass } from '../../kernel/database/database.ts';
import { sql } from '../../kernel/database/sql.ts';
import { isOwn } from '../../kernel/database/tenant-filter.sql.ts';
import type { TenantOwned } from '../../kernel/database/tenant-owned.ts';

/** The rows that a batch refers to. They are plain: hydrating them would cost more than the query. */
export async function rowsById<Row extends TenantOwned>(
  ctx: Context,
  entity: EntityClass<Row>,
  ids: string[],
): Promise<Map<string, Row>> {
  const where = sql`where id = any(${[...new Set(ids)]}) and ${isOwn(ctx)}`;
  return indexBy(await ctx.db.sql.query<Row>(ctx.db.table(entity).select(where)), ({ id }) => id);
}
