import { z } from 'zod';
import { HOUR, MINUTE } from '../../kernel/clock.ts';
import type { WebhookDialect } from '../../kernel/events/dialect.ts';
import { timestampedSignatures } from '../../kernel/events/dialect.ts';

export const numers: WebhookDialect = {
  name: 'numers',
  eventId: (uuid) => uuid,

  envelope: ({ id, type, createdAt, data }) => ({ id, type, createdAt, data }),
  envelopeSchema: (type, data) =>
    z.object({ id: z.string(), type: z.literal(type), createdAt: z.iso.datetime(), data }),

  headers: (attempt) => ({
    'Content-Type': 'application/json',
    'User-Agent': 'Kermes-Webhooks/1.0',
    'Numers-Event': attempt.eventType,
    'Numers-Event-Id': attempt.eventId,
    'Numers-Delivery': attempt.deliveryId,
    'Numers-Signature': timestampedSignatures(attempt).header,
  }),
  signatureHeader: 'Numers-Signature',

  retryDelaysMs: [MINUTE, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 6 * HOUR, 15 * HOUR, 24 * HOUR],
  disableAfter: 15,
  ping: null,
  resendsSucceeded: true,
  rotation: 'staged',
};
