import type { z } from 'zod';
import type { Instant } from '../clock.ts';

export interface EventFacts {
  id: string;
  type: string;
  tenantId: string;
  createdAt: Instant;
  data: unknown;
}

export interface AttemptFacts {
  eventId: string;
  eventType: string;
  deliveryId: string;
  sentAtMs: number;
  /** The hex HMAC-SHA256 of `<timestamp>.<body>`, one for each secret that signs. */
  sign(timestamp: number): string[];
}

/** How a product's webhooks look and behave. The one delivery engine takes it as data. */
export interface WebhookDialect {
  name: string;
  /** Spells a time-ordered UUID as an event id of this dialect. */
  eventId(uuid: string): string;
  envelope(event: EventFacts): object;
  /** Documents the envelope around a payload. */
  envelopeSchema(type: string, data: z.ZodType): z.ZodType;
  headers(attempt: AttemptFacts): Record<string, string>;
  /** Kept out of the history. */
  signatureHeader: string;
  /** The wait after each failure but the last, before jitter. */
  retryDelaysMs: number[];
}
