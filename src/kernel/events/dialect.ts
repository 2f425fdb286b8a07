import type { z } from 'zod';
import type { Instant } from '../clock.ts';
import type { EventType } from './event-type.ts';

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
  /** The hex HMAC-SHA256 of `<timestamp>.<body>`. During a rotation: the new one, then the old. */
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
  /** Failures in a row. Null never disables an endpoint. */
  disableAfter: number | null;
  /** If set, an endpoint is pending until it has answered this event with a 2xx. */
  ping: EventType | null;
  /** Whether an event may be sent again to an endpoint that has accepted it. */
  resendsSucceeded: boolean;
  /**
   * The old secret signs until a grace period ends or, where receivers read only one signature,
   * until the owner activates the new one.
   */
  rotation: 'timed' | 'staged';
}

/** The `t=<seconds>,v1=<hex>` form, with a `v1` for each secret. */
export function timestampedSignatures(attempt: AttemptFacts): { seconds: number; header: string } {
  const seconds = Math.floor(attempt.sentAtMs / 1000);
  return { seconds, header: `t=${seconds},v1=${attempt.sign(seconds).join(',v1=')}` };
}
