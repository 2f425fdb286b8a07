import type { Context } from '../../kernel/context.ts';
import { sql } from '../../kernel/database/sql.ts';
import { PlatformFlag } from './platform-flag.entity.ts';

/** An SQL expression, so that authentication reads it in its one round trip. */
export const underMaintenance = sql`exists (select from platform_flags where name = 'maintenance')`;

export async function setMaintenance(ctx: Context, on: boolean): Promise<void> {
  const flag = { name: 'maintenance' };
  if (on) await ctx.db.insert(PlatformFlag, [flag], sql`on conflict do nothing`);
  else await ctx.db.em.nativeDelete(PlatformFlag, flag);
}

export async function isUnderMaintenance(ctx: Context): Promise<boolean> {
  const { on } = await ctx.db.queryOne<{ on: boolean }>(sql`select ${underMaintenance} as "on"`);
  return on;
}
