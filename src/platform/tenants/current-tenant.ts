import { present } from '../../kernel/collections.ts';
import type { Context } from '../../kernel/context.ts';
import { tenantOf } from '../../kernel/context.ts';
import { sql } from '../../kernel/database/sql.ts';
import { KermesError } from '../../kernel/errors.ts';
import { Tenant } from './tenant.entity.ts';

export async function currentTenant(ctx: Context): Promise<Tenant> {
  const [tenant] = await ctx.db.select(Tenant, sql`where id = ${tenantOf(ctx)}`);
  return present(tenant);
}

export function requireProduct(tenant: Tenant, product: string): void {
  if (tenant.products.includes(product)) return;
  throw new KermesError('product_not_enabled', { details: { product } });
}
