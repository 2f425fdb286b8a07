import type Stripe from 'stripe';
import { HOUR, MINUTE, SECOND, toInstant } from '../../../kernel/clock.ts';
import { present } from '../../../kernel/collections.ts';
import type { Services } from '../../../kernel/context.ts';
import { KermesError } from '../../../kernel/errors.ts';
import { platformErrors } from '../../problems/errors.ts';
import type { Gateway, GatewayCredentials } from './gateway.ts';

/** Stripe wants a session to last from 30 minutes to 24 hours; these leave a margin. */
const SHORTEST_SESSION = 32 * MINUTE;
const LONGEST_SESSION = 23 * HOUR;

/** Vouchers and transfers complete the session first, and are paid later. */
const PAYMENT_EVENTS = ['checkout.session.completed', 'checkout.session.async_payment_succeeded'];

async function clientOf({ config }: Services, { secretKey }: GatewayCredentials): Promise<Stripe> {
  const { default: Client } = await import('stripe'); // Large, and most processes never need it.
  const { hostname, port, protocol } = new URL(config.serviceUrls.stripe);
  const address = {
    host: hostname,
    port: port || undefined,
    protocol: protocol === 'http:' ? 'http' : 'https',
  } as const;
  return new Client(secretKey, {
    ...address,
    timeout: 10 * SECOND,
    maxNetworkRetries: 2,
    telemetry: false,
  });
}

export const stripe: Gateway = {
  async createCheckout(services, credentials, charge) {
    const nowMs = services.clock.now();
    const lifetime = Math.min(
      Math.max(Date.parse(charge.payBy) - nowMs, SHORTEST_SESSION),
      LONGEST_SESSION,
    );
    const price = {
      currency: charge.currency.toLowerCase(),
      unit_amount: charge.amountCents,
      product_data: { name: charge.title },
    };
    const client = await clientOf(services, credentials);
    const session = await client.checkout.sessions.create({
      mode: 'payment',
      client_reference_id: charge.reference,
      line_items: [{ quantity: 1, price_data: price }],
      // Otherwise a buyer abroad could be charged in their own currency, which would not match.
      adaptive_pricing: { enabled: false },
      expires_at: Math.floor((nowMs + lifetime) / SECOND),
      success_url: charge.returnUrl,
      cancel_url: charge.returnUrl,
    });
    return { url: present(session.url), expiresAt: toInstant(session.expires_at * SECOND) };
  },

  async readNotice(services, credentials, { body, headers }) {
    const { webhooks } = await clientOf(services, credentials);
    const signature = headers['stripe-signature'] ?? '';
    let event: Stripe.Event;
    try {
      event = webhooks.constructEvent(
        body,
        signature,
        credentials.webhookSecret,
        undefined,
        undefined,
        services.clock.now(),
      );
    } catch {
      throw new KermesError(platformErrors.invalid_signature);
    }
    return PAYMENT_EVENTS.includes(event.type)
      ? (event.data.object as Stripe.Checkout.Session).id
      : null;
  },

  async fetchPayment(services, credentials, id) {
    const client = await clientOf(services, credentials);
    const session = await client.checkout.sessions
      .retrieve(id)
      .catch((error: { statusCode?: number }) => {
        if (error.statusCode === 404) return null;
        throw error;
      });
    if (!session) return null;
    return {
      id: session.id,
      isPaid: session.payment_status === 'paid',
      amountCents: session.amount_total ?? 0,
      currency: session.currency?.toUpperCase() ?? '',
      reference: session.client_reference_id,
    };
  },
};
