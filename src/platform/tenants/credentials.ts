import type { Context, Services, Transaction } from '../../kernel/context.ts';
import { notFound } from '../../kernel/errors.ts';
import { isId } from '../../kernel/ids.ts';
import { lockTenant } from './current-tenant.ts';
import { Tenant } from './tenant.entity.ts';

/** Stores an outside service's credentials, sealed. Null disconnects it. */
export async function saveCredentials(
  tx: Transaction,
  service: string,
  credentials: object | null,
): Promise<Tenant> {
  const tenant = await lockTenant(tx);
  const { [service]: _replaced, ...stored } = tenant.credentials;
  if (credentials) {
    stored[service] = tx.keyring.seal(JSON.stringify(credentials), `${tenant.id} ${service}`);
  }
  await tx.db.em.nativeUpdate(Tenant, { id: tenant.id }, { credentials: stored });
  return { ...tenant, credentials: stored };
}

export function isConnected(tenant: Tenant, service: string): boolean {
  return Object.hasOwn(tenant.credentials, service);
}

/** Null if the service is not connected. */
export function credentialsOf({ keyring }: Services, tenant: Tenant, service: string): unknown {
  const sealed = isConnected(tenant, service) ? tenant.credentials[service] : undefined;
  return sealed ? JSON.parse(keyring.unseal(sealed, `${tenant.id} ${service}`)) : null;
}

/** For a service's callback, whose URL names the tenant. */
export async function credentialsForCallback(
  ctx: Context,
  tenantId: string,
  service: string,
): Promise<unknown> {
  const tenant = isId(tenantId) && (await ctx.db.em.findOne(Tenant, { id: tenantId }));
  const credentials = tenant && credentialsOf(ctx, tenant, service);
  if (!credentials) throw notFound('Callback');
  return credentials;
}
