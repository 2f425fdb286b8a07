import { createHmac } from 'node:crypto';
import { SECOND } from '../../../kernel/clock.ts';
import type { AttemptFacts, WebhookDialect } from '../../../kernel/events/dialect.ts';

export interface Message extends Omit<AttemptFacts, 'sign'> {
  body: Buffer;
}

/** The dialect's headers and the Standard Webhooks ones, signed for this attempt. */
export function signedHeaders(
  dialect: WebhookDialect,
  secrets: string[],
  message: Message,
): Record<string, string> {
  const { eventId, eventType, deliveryId, body, sentAtMs } = message;
  const seconds = Math.floor(sentAtMs / SECOND);
  const sign = (timestamp: number): string[] =>
    secrets.map((secret) =>
      createHmac('sha256', secret).update(`${timestamp}.`).update(body).digest('hex'),
    );
  const headers = dialect.headers({ eventId, eventType, deliveryId, sentAtMs, sign });
  headers['webhook-id'] = eventId;
  headers['webhook-timestamp'] = String(seconds);
  headers['webhook-signature'] = secrets
    .map((secret) => standardSignature(secret, eventId, seconds, body))
    .join(' ');
  return headers;
}

/** Standard Webhooks keys the HMAC with the decoded secret; the dialects use the whole text. */
export function standardSignature(
  secret: string,
  id: string,
  seconds: number,
  body: Buffer,
): string {
  const key = Buffer.from(secret.slice('whsec_'.length), 'base64');
  return `v1,${createHmac('sha256', key).update(`${id}.${seconds}.`).update(body).digest('base64')}`;
}

/** The headers as the history keeps them. */
export function redacted(dialect: WebhookDialect, headers: Record<string, string>): string {
  const isSignature = (name: string): boolean =>
    name === dialect.signatureHeader || name === 'webhook-signature';
  return Object.keys(headers)
    .map((name) => `${name}: ${isSignature(name) ? '[redacted]' : headers[name]}`)
    .join('\n');
}
