import { now } from '../../../kernel/clock.ts';
import { checkoutRoute } from '../../../platform/payments/gateways/open-checkout.ts';
import { orderUrl, visitOrder } from '../orders/order-links.ts';
import { RAFFLES } from '../product.ts';
import { loadRaffle } from '../raffles/load-raffle.ts';

export const goToCheckout = checkoutRoute('/o', async (ctx, token) => {
  const { visit, order } = await visitOrder(ctx, token, 'change');
  const returnUrl = orderUrl(ctx, order.id);
  if (order.status !== 'pending' || !order.expiresAt || order.expiresAt <= now(ctx.clock)) {
    return { visit, returnUrl, bill: null };
  }

  const { title, holdsEnding } = await loadRaffle(visit, order.raffleId);
  if (holdsEnding) return { visit, returnUrl, bill: null };
  const bill = {
    product: RAFFLES,
    subjectId: order.id,
    title: `${title} · ${order.code}`,
    amountCents: order.totalCents,
    currency: order.currency,
    payBy: order.expiresAt,
  };
  return { visit, returnUrl, bill };
});
