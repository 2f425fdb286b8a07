import type { Context, Services } from '../../kernel/context.ts';
import { tenantOf, transaction } from '../../kernel/context.ts';
import { sql } from '../../kernel/database/sql.ts';
import { notFound } from '../../kernel/errors.ts';
import { isId } from '../../kernel/ids.ts';
import { currentTenant } from './current-tenant.ts';
import { Tenant } from './tenant.entity.ts';

/** Stores an outside service's credentials, sealed. Null disconnects it. */
export function saveCredentials(
  ctx: Context,
  service: string,
  credentials: object | null,
): Promise<Tenant> {
  const id = tenantOf(ctx);
  const sealed = credentials && ctx.keyring.seal(JSON.stringify(credentials), `${id} ${service}`);
  return transaction(ctx, async (tx) => {
    await tx.db.query(sql`
      update tenants set credentials = jsonb_strip_nulls(credentials || ${JSON.stringify({ [service]: sealed })})
      where id = ${id}`);
    return currentTenant(tx);
  });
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
  const [tenant] = isId(tenantId) ? await ctx.db.select(Tenant, sql`where id = ${tenantId}`) : [];
  const credentials = tenant && credentialsOf(ctx, tenant, service);
  if (!credentials) throw notFound('Callback');
  return credentials;
}
