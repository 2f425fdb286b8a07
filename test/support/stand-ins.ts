import { createHmac, randomInt, randomUUID } from 'node:crypto';
import { startReceiver } from './receiver.ts';

// Loopback stand-ins for the outside services, built from their documentation.

export const CREDENTIALS = {
  secretKey: 'the-secret-key',
  webhookSecret: 'whsec_the-webhook-secret',
};
const hmac = (secret, text) => createHmac('sha256', secret).update(text).digest('hex');

export function json(response, status, body) {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

async function standIn(answer) {
  const payments = new Map();
  const service = await startReceiver({
    respond(response, request) {
      if (request.headers.authorization !== `Bearer ${CREDENTIALS.secretKey}`)
        return json(response, 401, { error: {} });
      if (service.outages-- > 0) return json(response, 503, { error: {} });
      const id = /\/(cs_\w+|\d+)$/.exec(request.path)?.[1];
      if (id)
        return payments.has(id)
          ? json(response, 200, payments.get(id))
          : json(response, 404, { error: {} });
      return json(response, ...answer(request, service));
    },
  });
  return Object.assign(service, {
    origin: new URL(service.url).origin,
    outages: 0,
    checkouts: [],
    payments,
  });
}

export async function stripeStandIn(clock) {
  const service = await standIn(({ path, raw }, { checkouts }) => {
    const form = new URLSearchParams(raw.toString());
    const minutes = (form.get('expires_at') * 1000 - clock.now()) / 60_000;
    if (path !== '/v1/checkout/sessions' || minutes < 30 || minutes > 1440)
      return [400, { error: { type: 'invalid_request_error' } }];
    const price = (field) => form.get(`line_items[0][price_data][${field}]`);
    checkouts.push({
      reference: form.get('client_reference_id'),
      amountCents: Number(price('unit_amount')),
      currency: price('currency').toUpperCase(),
    });
    return [
      200,
      {
        url: `https://checkout.example.com/${checkouts.length}`,
        expires_at: Number(form.get('expires_at')),
      },
    ];
  });
  return Object.assign(service, {
    pay({ reference, amountCents, currency, isPaid = true, id = `cs_${randomInt(1e9)}` }) {
      const session = {
        id,
        client_reference_id: reference,
        amount_total: amountCents,
        currency: currency.toLowerCase(),
      };
      service.payments.set(id, { ...session, payment_status: isPaid ? 'paid' : 'unpaid' });
      return id;
    },
    notify(url, id, secret = CREDENTIALS.webhookSecret) {
      // The notice's own claims are all in the payer's favour, and must count for nothing.
      const body = JSON.stringify({
        object: 'event',
        type: 'checkout.session.completed',
        data: { object: { id, payment_status: 'paid' } },
      });
      const seconds = Math.floor(clock.now() / 1000);
      return fetch(url, {
        method: 'POST',
        body,
        headers: {
          'content-type': 'application/json',
          'stripe-signature': `t=${seconds},v1=${hmac(secret, `${seconds}.${body}`)}`,
        },
      });
    },
  });
}

export async function mercadoPagoStandIn() {
  const service = await standIn(({ path, body }, { checkouts }) => {
    if (path !== '/checkout/preferences') return [404, {}];
    const [{ unit_price, currency_id }] = body.items;
    checkouts.push({
      reference: body.external_reference,
      amountCents: Math.round(unit_price * 100),
      currency: currency_id,
    });
    return [201, { init_point: `https://checkout.example.com/${checkouts.length}` }];
  });
  return Object.assign(service, {
    pay({ reference, amountCents, currency, isPaid = true, id = String(randomInt(1e9)) }) {
      const payment = {
        id: Number(id),
        external_reference: reference,
        transaction_amount: amountCents / 100,
        currency_id: currency,
      };
      service.payments.set(id, { ...payment, status: isPaid ? 'approved' : 'pending' });
      return id;
    },
    notify(url, id, secret = CREDENTIALS.webhookSecret) {
      const [requestId, ts] = [randomUUID(), Date.now()];
      const signature = `ts=${ts},v1=${hmac(secret, `id:${id};request-id:${requestId};ts:${ts};`)}`;
      const headers = {
        'content-type': 'application/json',
        'x-request-id': requestId,
        'x-signature': signature,
      };
      return fetch(`${url}?data.id=${id}&type=payment`, {
        method: 'POST',
        headers,
        body: '{"data":{"id":"1"},"status":"approved"}',
      });
    },
  });
}

export const WHATSAPP = {
  phoneNumberId: '106540352242922',
  accessToken: 'the-access-token',
  appSecret: 'the-app-secret',
};

/** `errors` holds the codes with which the next messages fail. */
export async function whatsAppStandIn() {
  const service = await startReceiver({
    respond(response, { path, headers, body }) {
      const texts = body.template.components[0].parameters.map(({ text }) => text);
      const isMalformed =
        texts.some((text) => /[\n\t]| {5}|^$/.test(text)) || texts.join('').length > 850;
      let code = isMalformed ? 132_018 : service.errors.shift();
      if (
        path !== `/${WHATSAPP.phoneNumberId}/messages` ||
        headers.authorization !== `Bearer ${WHATSAPP.accessToken}`
      )
        code = 190;
      if (code) return json(response, 400, { error: { code, message: `Refused for ${body.to}` } });
      service.accepted.push({
        to: body.to,
        template: body.template.name,
        texts,
        id: body.biz_opaque_callback_data,
      });
      return json(response, 200, {
        messages: [{ id: `wamid.${btoa(body.to)}`, message_status: 'accepted' }],
      });
    },
  });
  return Object.assign(service, {
    origin: new URL(service.url).origin,
    errors: [],
    accepted: [],
    report(url, id, status, secret = WHATSAPP.appSecret) {
      const body = JSON.stringify({
        entry: [{ changes: [{ value: { statuses: [{ status, biz_opaque_callback_data: id }] } }] }],
      });
      return fetch(url, {
        method: 'POST',
        body,
        headers: {
          'content-type': 'application/json',
          'x-hub-signature-256': `sha256=${hmac(secret, body)}`,
        },
      });
    },
  });
}

export const CONNECT_GATEWAY =
  'mutation ($input: ConnectGatewayInput!) { connectGateway(input: $input) { noticeUrl } }';
export const CONNECT_WHATSAPP =
  'mutation ($input: ConnectWhatsAppInput!) { connectWhatsApp(input: $input) { callbackUrl verifyToken } }';
