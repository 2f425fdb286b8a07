import { now } from '../../../kernel/clock.ts';
import { notFound } from '../../../kernel/errors.ts';
import type { RawReply, RawRoute } from '../../../kernel/raw-route.ts';
import { gatewayNamed } from '../../../platform/payments/gateways/gateways.ts';
import { openCheckout } from '../../../platform/payments/gateways/open-checkout.ts';
import { orderUrl, visitOrder } from '../orders/order-links.ts';
import { RAFFLES } from '../product.ts';
import { loadRaffle } from '../raffles/load-raffle.ts';

function redirect(url: string): RawReply {
  return { status: 303, headers: { Location: url, 'Referrer-Policy': 'no-referrer' } };
}

/** The gateway is asked only when the buyer follows the link, so it never slows a reservation. */
export const goToCheckout: RawRoute = {
  method: 'GET',
  path: '/o/:token/pay/:gateway',
  async handle(ctx, { params }) {
    const gateway = gatewayNamed(params.gateway);
    if (!gateway) throw notFound('Gateway');
    const { visit, order } = await visitOrder(ctx, params.token ?? '', 'change');
    const returnUrl = orderUrl(ctx, order.id);

    if (order.status !== 'pending' || !order.expiresAt || order.expiresAt <= now(ctx.clock))
      return redirect(returnUrl);

    const { title } = await loadRaffle(visit, order.raffleId);
    const bill = {
      product: RAFFLES,
      subjectId: order.id,
      title: `${title} · ${order.code}`,
      amountCents: order.totalCents,
      currency: order.currency,
      payBy: order.expiresAt,
      returnUrl,
    };
    return redirect(await openCheckout(visit, gateway, bill));
  },
};
