import { z } from 'zod';
import { HOUR, MINUTE } from '../../kernel/clock.ts';
import { timestampedSignatures } from '../../kernel/events/dialect.ts';
import type { WebhookDialect } from '../../kernel/events/dialect.ts';

const API_VERSION = '2026-10-01';

export const rafflehub: WebhookDialect = {
  name: 'rafflehub',
  eventId: (uuid) => `evt_${uuid.replaceAll('-', '').slice(0, 24)}`,

  envelope: ({ id, type, createdAt, tenantId, data }) => ({
    id,
    type,
    created_at: createdAt,
    api_version: API_VERSION,
    tenant_id: tenantId,
    data,
  }),
  envelopeSchema: (type, data) =>
    z.object({
      id: z.string(),
      type: z.literal(type),
      created_at: z.iso.datetime(),
      api_version: z.literal(API_VERSION),
      tenant_id: z.guid(),
      data,
    }),

  headers(attempt) {
    const { seconds, header } = timestampedSignatures(attempt);
    return {
      'Content-Type': 'application/json; charset=utf-8',
      'User-Agent': 'RaffleHub-Webhooks/1.0',
      'X-RaffleHub-Event': attempt.eventType,
      'X-RaffleHub-Event-Id': attempt.eventId,
      'X-RaffleHub-Delivery': attempt.deliveryId,
      'X-RaffleHub-Timestamp': String(seconds),
      'X-RaffleHub-Signature': header,
      'X-Rifana-Event-Id': attempt.eventId,
      'X-Rifana-Delivery': attempt.deliveryId,
    };
  },
  signatureHeader: 'X-RaffleHub-Signature',

  retryDelaysMs: [MINUTE, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 6 * HOUR, 24 * HOUR, 24 * HOUR],
  disableAfter: 10,
  ping: null,
  resendsSucceeded: true,
  rotation: 'timed',
};
