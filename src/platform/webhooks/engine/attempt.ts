import { HOUR, SECOND, toInstant } from '../../../kernel/clock.ts';
import type { Services } from '../../../kernel/context.ts';
import type { WebhookDialect } from '../../../kernel/events/dialect.ts';
import { enrich } from '../consent/enrich.ts';
import type { WebhookAttempt } from '../deliveries/attempt.entity.ts';
import { checkDestination } from '../destinations/check-destination.ts';
import type { WebhookEndpoint } from '../endpoints/endpoint.entity.ts';
import type { HealthSignal } from './breaker.ts';
import type { Claim } from './claims.sql.ts';
import { readEventBody } from './claims.sql.ts';
import type { Connections } from './connections.ts';
import type { Reply } from './post.ts';
import { noReply, post } from './post.ts';
import { redacted, signedHeaders } from './sign.ts';

export const JITTER = 0.1;
const LONGEST_RETRY_AFTER = 6 * HOUR;

/** A claimed delivery with all that is needed to send it. */
export interface ClaimedDelivery {
  claim: Claim;
  /** As it was at the claim. */
  endpoint: WebhookEndpoint;
  secrets: string[];
  claimedAtMs: number;
}

export interface Outcome {
  endpoint: WebhookEndpoint;
  signal: HealthSignal;
  attempt: WebhookAttempt;
  /** Null after a success or the last failure. */
  retryAt: string | null;
}

/** Checks the destination, signs and posts once. A receiver's failure is an outcome, not an error. */
export async function attemptDelivery(
  services: Services,
  connections: Connections,
  delivery: ClaimedDelivery,
): Promise<Outcome> {
  const { claim, endpoint, secrets } = delivery;
  const { deliveryId, eventId, eventType } = claim;
  const { dialect } = services.catalog.product(endpoint.product);
  const stored = claim.body ?? (await readEventBody(services, eventId));

  const started = performance.now();
  const destination = await checkDestination(services, endpoint.url);
  const mayEnrich = endpoint.consentId !== null && typeof destination !== 'string';
  const enriched = mayEnrich ? await enrich(services, delivery, stored) : null;

  const body = Buffer.from(enriched ?? stored);
  const sentAtMs = services.clock.now();
  const headers = signedHeaders(dialect, secrets, {
    deliveryId,
    eventId,
    eventType,
    body,
    sentAtMs,
  });
  const reply =
    typeof destination === 'string'
      ? noReply(destination === 'unresolvable' ? 'dns_failed' : `blocked:${destination}`)
      : await post(connections, destination, headers, body);

  const succeeded = reply.error === null;
  const nowMs = services.clock.now();
  const retryAfterMs = askedToWait(reply, nowMs);
  const wait = succeeded ? null : scheduledWait(dialect, claim.attemptCount);
  return {
    endpoint,
    signal: { deliveryId, succeeded, failureRound: endpoint.failureRound, retryAfterMs },
    retryAt: wait === null ? null : toInstant(nowMs + Math.max(wait, retryAfterMs)),
    attempt: {
      deliveryId,
      claim: claim.claim,
      tenantId: endpoint.tenantId,
      cycle: claim.cycle,
      number: claim.attemptCount + 1,
      startedAt: toInstant(sentAtMs),
      durationMs: Math.round(performance.now() - started),
      url: endpoint.url,
      headerLines: redacted(dialect, headers),
      responseStatus: reply.status,
      // A reply may echo what it was sent.
      responseExcerpt: enriched ? null : reply.excerpt,
      isEnriched: enriched !== null,
      error: reply.error,
    },
  };
}

function scheduledWait({ retryDelaysMs }: WebhookDialect, earlierFailures: number): number | null {
  const delay = retryDelaysMs[earlierFailures];
  return delay === undefined ? null : Math.round(delay * (1 + JITTER * (2 * Math.random() - 1)));
}

/** `Retry-After` is seconds or a date. */
function askedToWait({ status, retryAfter }: Reply, nowMs: number): number {
  if (!retryAfter || (status !== 429 && status !== 503)) return 0;
  const wait = /^\d+$/.test(retryAfter)
    ? Number(retryAfter) * SECOND
    : Date.parse(retryAfter) - nowMs;
  return wait > 0 ? Math.min(wait, LONGEST_RETRY_AFTER) : 0;
}
