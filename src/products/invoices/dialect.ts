import { z } from 'zod';
import { HOUR, SECOND } from '../../kernel/clock.ts';
import { present } from '../../kernel/collections.ts';
import type { WebhookDialect } from '../../kernel/events/dialect.ts';
import { ping } from './events.ts';

const API_VERSION = 'v1';

export const appmaxedu: WebhookDialect = {
  name: 'appmaxedu',
  eventId: (uuid) => uuid,

  envelope: ({ id, type, createdAt, tenantId, data }) => ({
    id,
    event: type,
    api_version: API_VERSION,
    occurred_at: createdAt,
    tenant_id: tenantId,
    data,
  }),
  envelopeSchema: (type, data) =>
    z.object({
      id: z.guid(),
      event: z.literal(type),
      api_version: z.literal(API_VERSION),
      occurred_at: z.iso.datetime(),
      tenant_id: z.guid(),
      data,
    }),

  headers: (attempt) => ({
    'Content-Type': 'application/json',
    'User-Agent': 'Kermes-Webhooks/1.0',
    // The header has room for one signature: the old secret's, while there are two.
    'X-AppmaxEdu-Signature': `sha256=${present(attempt.sign(attempt.sentAtMs).at(-1))}`,
    'X-AppmaxEdu-Timestamp': String(attempt.sentAtMs),
    'Idempotency-Key': attempt.eventId,
  }),
  signatureHeader: 'X-AppmaxEdu-Signature',

  // Doubling from 30 seconds up to 14 hours: 16 attempts in 73 hours.
  retryDelaysMs: Array.from({ length: 15 }, (_, step) =>
    Math.min(30 * SECOND * 2 ** step, 14 * HOUR),
  ),
  disableAfter: null,
  ping,
  resendsSucceeded: false,
  rotation: 'staged',
};
