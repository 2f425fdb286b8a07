import { createHmac, randomUUID } from 'node:crypto';
import { z } from 'zod';
import { SECOND } from '../../../kernel/clock.ts';
import type { Services } from '../../../kernel/context.ts';
import { KermesError } from '../../../kernel/errors.ts';
import { isSameSecret } from '../../../kernel/same-secret.ts';
import { platformErrors } from '../../problems/errors.ts';
import type { Gateway, GatewayCredentials } from './gateway.ts';

const preference = z.object({ init_point: z.url({ protocol: /^https?$/ }) });

const payment = z.object({
  id: z.coerce.string(),
  status: z.string(),
  transaction_amount: z.number(),
  currency_id: z.string(),
  external_reference: z.string().nullish(),
});

/** Null for 404. */
async function call(
  { config }: Services,
  { secretKey }: GatewayCredentials,
  path: string,
  body?: object,
): Promise<unknown> {
  const authorization = `Bearer ${secretKey}`;
  const write = {
    method: 'POST',
    headers: {
      authorization,
      'content-type': 'application/json',
      'x-idempotency-key': randomUUID(),
    },
    body: JSON.stringify(body),
  };
  const request = body ? write : { headers: { authorization } };
  const reply = await fetch(config.serviceUrls.mercadoPago + path, {
    ...request,
    redirect: 'error',
    signal: AbortSignal.timeout(10 * SECOND),
  });
  if (reply.ok) return reply.json();
  await reply.body?.cancel();
  if (reply.status === 404) return null;
  throw new Error(`Mercado Pago answered ${reply.status}.`);
}

export const mercadoPago: Gateway = {
  async createCheckout(services, credentials, charge) {
    const { returnUrl, payBy } = charge;
    const created = await call(services, credentials, '/checkout/preferences', {
      items: [
        {
          title: charge.title,
          quantity: 1,
          currency_id: charge.currency,
          unit_price: charge.amountCents / 100,
        },
      ],
      external_reference: charge.reference,
      // Asks for the signed kind of notice only, not the older unsigned one as well.
      notification_url: `${charge.noticeUrl}?source_news=webhooks`,
      back_urls: { success: returnUrl, pending: returnUrl, failure: returnUrl },
      expires: true,
      expiration_date_to: payBy.replace('Z', '+00:00'),
    });
    return { url: preference.parse(created).init_point, expiresAt: payBy };
  },

  /** The signature covers the URL's `data.id` and not the body, so the body is never read. */
  readNotice(_services, { webhookSecret }, { query, headers }) {
    const signature = new URLSearchParams(
      String(headers['x-signature']).replaceAll(/\s*,\s*/g, '&'),
    );
    const id = query.get('data.id')?.toLowerCase();
    const parts = {
      id,
      'request-id': headers['x-request-id']?.toString(),
      ts: signature.get('ts'),
    };
    const manifest = Object.entries(parts)
      .map(([name, value]) => (value ? `${name}:${value};` : ''))
      .join('');
    const expected = createHmac('sha256', webhookSecret).update(manifest).digest('hex');
    if (!isSameSecret(signature.get('v1') ?? '', expected))
      return Promise.reject(new KermesError(platformErrors.invalid_signature));
    return Promise.resolve(id && /^\d+$/.test(id) && query.get('type') === 'payment' ? id : null);
  },

  async fetchPayment(services, credentials, id) {
    const answer = await call(services, credentials, `/v1/payments/${id}`);
    if (answer === null) return null;
    const found = payment.parse(answer);
    return {
      id: found.id,
      isPaid: found.status === 'approved',
      amountCents: Math.round(found.transaction_amount * 100),
      currency: found.currency_id,
      reference: found.external_reference ?? null,
    };
  },
};
