import { MINUTE, now } from '../../../kernel/clock.ts';
import type { Context } from '../../../kernel/context.ts';
import { sql } from '../../../kernel/database/sql.ts';
import { KermesError, notFound } from '../../../kernel/errors.ts';
import { throttle } from '../../limits/sliding-window.ts';
import { credentialsOf } from '../../tenants/credentials.ts';
import { currentTenant } from '../../tenants/current-tenant.ts';
import { Checkout } from './checkout.entity.ts';
import type { Charge, GatewayCredentials, GatewayName } from './gateway.ts';
import { GATEWAYS, noticeUrl } from './gateways.ts';

type Bill = Omit<Charge, 'reference' | 'noticeUrl'> & { product: string; subjectId: string };

/** The URL of the gateway's page for paying this bill. */
export async function openCheckout(
  ctx: Context,
  gateway: GatewayName,
  bill: Bill,
): Promise<string> {
  const { product, subjectId, ...terms } = bill;
  const tenant = await currentTenant(ctx);
  const credentials = credentialsOf(ctx, tenant, gateway) as GatewayCredentials | null;
  if (!credentials) throw notFound('Gateway');

  const key = { subjectId, gateway, tenantId: tenant.id };
  const open = await ctx.db.em.findOne(Checkout, { ...key, expiresAt: { $gt: now(ctx.clock) } });
  if (open) return open.url;

  await throttle(ctx, { subject: `checkout:${subjectId}`, limit: 10, lengthMs: MINUTE });
  const charge = {
    ...terms,
    reference: `${product}_${subjectId}`,
    noticeUrl: noticeUrl(ctx, tenant.id, gateway),
  };
  const created = await GATEWAYS[gateway]
    .createCheckout(ctx, credentials, charge)
    .catch((error: unknown) => {
      ctx.log.warn({ err: error, gateway, tenantId: tenant.id }, 'checkout failed');
      throw new KermesError('gateway_failed');
    });
  await ctx.db.insert(
    Checkout,
    [{ ...key, ...created }],
    sql`on conflict (subject_id, gateway) do update set url = excluded.url, expires_at = excluded.expires_at`,
  );
  return created.url;
}
