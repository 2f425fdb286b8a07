import type { Context } from '../../kernel/context.ts';
import { sql } from '../../kernel/database/sql.ts';
import { Tenant } from './tenant.entity.ts';
/** An SQL expression, so that authentication reads it in its one round trip. */
export const underMaintenance = sql`exists (select from platform_flags where name = 'maintenance')`;

/** Prepared, because every batch of reservations reads it. */
export async function selectTenant({ db }: Context, id: string): Promise<Tenant | undefined> {
  const [tenant] = await db.sql.prepared<Tenant>(db.table(Tenant).select(sql`where id = ${id}`));
  return tenant;
}
