import { MINUTE, now } from '../../../kernel/clock.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { KermesError, notFound } from '../../../kernel/errors.ts';
import type { RawRoute } from '../../../kernel/raw-route.ts';
import { throttle } from '../../limits/sliding-window.ts';
import { platformErrors } from '../../problems/errors.ts';
import { credentialsOf } from '../../tenants/credentials.ts';
import { currentTenant } from '../../tenants/current-tenant.ts';
import { Checkout } from './checkout.entity.ts';
import type { Charge, GatewayName } from './gateway.ts';
import { gatewayCredentials } from './gateway.ts';
import { gatewayNamed, GATEWAYS, noticeUrl } from './gateways.ts';

type Bill = Omit<Charge, 'reference' | 'noticeUrl'> & { product: string; subjectId: string };

/** What is behind a link. Without a bill there is nothing to pay, and the visitor is sent back. */
type FindBill = (
  ctx: Context,
  token: string,
) => Promise<{ visit: Context; returnUrl: string; bill: Omit<Bill, 'returnUrl'> | null }>;

/** The gateway is asked only when someone follows the link, so it never slows a sale. */
export function checkoutRoute(linkPath: string, findBill: FindBill): RawRoute {
  return {
    method: 'GET',
    path: `${linkPath}/:token/pay/:gateway`,
    async handle(ctx, { params }) {
      const gateway = gatewayNamed(params.gateway);
      if (!gateway) throw notFound('Gateway');
      const { visit, returnUrl, bill } = await findBill(ctx, params.token ?? '');
      const url = bill ? await openCheckout(visit, gateway, { ...bill, returnUrl }) : returnUrl;
      return { status: 303, headers: { Location: url, 'Referrer-Policy': 'no-referrer' } };
    },
  };
}

/** After a bill has changed, its next visit opens a new page at the gateway. */
export async function forgetCheckouts(tx: Transaction, subjectId: string): Promise<void> {
  await tx.db.em.nativeDelete(Checkout, { subjectId });
}

/** The URL of the gateway's page for paying this bill. */
async function openCheckout(ctx: Context, gateway: GatewayName, bill: Bill): Promise<string> {
  const { product, subjectId, ...terms } = bill;
  const tenant = await currentTenant(ctx);
  const credentials = gatewayCredentials.nullable().parse(credentialsOf(ctx, tenant, gateway));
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
  const { url, expiresAt } = await GATEWAYS[gateway]
    .createCheckout(ctx, credentials, charge)
    .catch((error: unknown) => {
      ctx.log.warn({ err: error, gateway, tenantId: tenant.id }, 'checkout failed');
      throw new KermesError(platformErrors.gateway_failed);
    });
  await ctx.db
    .kysely({ Checkout })
    .insertInto('Checkout')
    .values({ ...key, url, expiresAt })
    .onConflict((conflict) =>
      conflict.columns(['subjectId', 'gateway']).doUpdateSet({ url, expiresAt }),
    )
    .execute();
  return url;
}
