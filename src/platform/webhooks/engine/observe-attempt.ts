import { SECOND } from '../../../kernel/clock.ts';
import type { Services } from '../../../kernel/context.ts';
import type { Outcome, ClaimedDelivery } from './attempt.ts';

/** Times the attempt, and traces it below the request that caused its event. */
export async function observeAttempt(
  { metrics, tracing }: Services,
  { claim, endpoint }: ClaimedDelivery,
  attempt: () => Promise<Outcome>,
): Promise<Outcome> {
  const span = tracing?.start(`deliver ${claim.eventType}`, 'CLIENT', claim.traceParent);
  const outcome = await attempt();
  const { durationMs, number, responseStatus, error } = outcome.attempt;
  const failure = outcome.retryAt ? 'failed' : 'abandoned';
  metrics?.attempts.observe(
    { product: endpoint.product, outcome: error ? failure : 'succeeded' },
    durationMs / SECOND,
  );
  span?.end(
    {
      'http.response.status_code': responseStatus ?? undefined,
      'error.type': error ?? undefined,
      'kermes.event_id': claim.eventId,
      'kermes.endpoint_id': endpoint.id,
      'kermes.attempt': number,
    },
    error !== null,
  );
  return outcome;
}
