import type { Context } from '../../../kernel/context.ts';
import { systemContext } from '../../../kernel/context.ts';
import { notFound } from '../../../kernel/errors.ts';
import { defineJob } from '../../../kernel/jobs/job.ts';
import type { RawRoute } from '../../../kernel/raw-route.ts';
import { credentialsForCallback, credentialsOf } from '../../tenants/credentials.ts';
import { currentTenant } from '../../tenants/current-tenant.ts';
import type { GatewayName } from './gateway.ts';
import { gatewayCredentials } from './gateway.ts';
import { gatewayNamed, GATEWAYS } from './gateways.ts';

interface Notice {
  tenantId: string;
  gateway: GatewayName;
  paymentId: string;
}

/** Retries for about two days, since the gateway will not tell us again. */
export const checkGatewayPayment = defineJob<Notice>({
  name: 'check-gateway-payment',
  concurrency: 4,
  queue: {
    retryLimit: 60,
    retryDelay: 1,
    retryBackoff: true,
    retryDelayMax: 3600,
    expireInSeconds: 90,
  },
  async run({ services }, notices) {
    for (const notice of notices)
      await checkPayment(systemContext(services, notice.tenantId), notice);
  },
});

async function checkPayment(ctx: Context, { gateway, paymentId }: Notice): Promise<void> {
  const stored = credentialsOf(ctx, await currentTenant(ctx), gateway);
  const credentials = gatewayCredentials.nullable().parse(stored);
  if (!credentials) throw new Error(`${gateway} was disconnected with a payment still to check.`);
  const payment = await GATEWAYS[gateway].fetchPayment(ctx, credentials, paymentId);
  if (!payment?.isPaid || payment.amountCents <= 0) return;

  // The account may also take payments that have nothing to do with Kermes.
  const [name, subjectId] = payment.reference?.split('_') ?? [];
  const product = ctx.catalog.products.find((candidate) => candidate.name === name);
  const { amountCents, currency, id } = payment;
  if (subjectId)
    await product?.receivePayment?.(ctx, subjectId, {
      method: gateway,
      externalId: id,
      amountCents,
      currency,
    });
}

/** Answers as soon as the notice is stored, also under maintenance: the money has moved. */
export const receiveGatewayNotice: RawRoute = {
  method: 'POST',
  path: '/callbacks/gateways/:gateway/:tenantId',
  async handle(ctx, request) {
    const { tenantId = '' } = request.params;
    const gateway = gatewayNamed(request.params.gateway);
    if (!gateway) throw notFound('Gateway');
    const credentials = gatewayCredentials.parse(
      await credentialsForCallback(ctx, tenantId, gateway),
    );
    const paymentId = await GATEWAYS[gateway].readNotice(ctx, credentials, request);
    if (paymentId)
      await ctx.jobs.enqueue(ctx.db, checkGatewayPayment, [{ tenantId, gateway, paymentId }]);
    return {};
  },
};
