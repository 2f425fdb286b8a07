import { anonymous } from '../../kernel/actor.ts';
import { present } from '../../kernel/collections.ts';
import type { Context } from '../../kernel/context.ts';
import { actingAs, actingFor, tenantOf } from '../../kernel/context.ts';
import { sql } from '../../kernel/database/sql.ts';
import { KermesError } from '../../kernel/errors.ts';
import { loaderById } from '../../kernel/loader.ts';
import { errors } from '../../wording/errors.ts';
import { platformErrors } from '../problems/errors.ts';
import { isUnderMaintenance } from './maintenance.ts';
import { Tenant } from './tenant.entity.ts';

/** For fields that many rows of one reply share. */
export const loadTenant = loaderById(Tenant);

export async function currentTenant(ctx: Context): Promise<Tenant> {
  const [tenant] = await ctx.db.selectByKey(Tenant, sql`where id = ${tenantOf(ctx)}`);
  return present(tenant);
}

export function requireProduct(tenant: Tenant, product: string): void {
  if (tenant.products.includes(product)) return;
  throw new KermesError(platformErrors.product_not_enabled, { product });
}

export function requireSelling(tenant: Tenant, product: string): void {
  requireProduct(tenant, product);
  if (tenant.billingRestricted) throw new KermesError(platformErrors.billing_restricted);
}

/** The context of a member of the public at a tenant's page, under the operator's switches. */
export async function visiting(
  ctx: Context,
  tenantId: string,
  intent: 'read' | 'change',
): Promise<Context> {
  const visit = actingFor(actingAs(ctx, anonymous), tenantId);
  if ((await loadTenant(visit, tenantId)).suspended) throw new KermesError(errors.tenant_inactive);
  if (intent === 'change' && (await isUnderMaintenance(ctx)))
    throw new KermesError(errors.platform_maintenance);
  return visit;
}
