import { anonymous } from '../../kernel/actor.ts';
import { present } from '../../kernel/collections.ts';
import type { Context, Transaction } from '../../kernel/context.ts';
import { actingAs, actingFor, tenantOf } from '../../kernel/context.ts';
import { lockById, selectByKey } from '../../kernel/database/rows.sql.ts';
import { KermesError } from '../../kernel/errors.ts';
import { loaderById } from '../../kernel/loader.ts';
import { errors } from '../../wording/errors.ts';
import { keepResultFor } from '../mutations/idempotency.ts';
import { platformErrors } from '../problems/errors.ts';
import { isUnderMaintenance } from './maintenance.ts';
import { Tenant } from './tenant.entity.ts';

/** For fields that many rows of one reply share. */
export const loadTenant = loaderById(Tenant);

export async function currentTenant(ctx: Context): Promise<Tenant> {
  return present(await selectByKey(ctx, Tenant, 'id', tenantOf(ctx)));
}

/** For rules that count something of the whole organization, such as its keys or its owners. */
export function lockTenant(tx: Transaction): Promise<Tenant> {
  return lockById(tx, Tenant, tenantOf(tx)).then(present);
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
export async function visiting<Current extends Context>(
  ctx: Current,
  tenantId: string,
  intent: 'read' | 'change',
): Promise<Current> {
  keepResultFor(ctx, tenantId);
  const visit = actingFor(actingAs(ctx, anonymous), tenantId);
  if ((await loadTenant(visit, tenantId)).suspended) throw new KermesError(errors.tenant_inactive);
  if (intent === 'change' && (await isUnderMaintenance(ctx)))
    throw new KermesError(errors.platform_maintenance);
  return visit;
}
