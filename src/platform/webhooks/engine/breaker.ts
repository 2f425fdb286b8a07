import { MINUTE, SECOND, toInstant } from '../../../kernel/clock.ts';
import type { WebhookDialect } from '../../../kernel/events/dialect.ts';
import type { WebhookEndpoint } from '../endpoints/endpoint.entity.ts';

const HOLD_FROM_FAILURE = 3;
const LONGEST_PROBE_WAIT = 5 * MINUTE;

type Changes = Partial<WebhookEndpoint>;

/** What the breaker needs to know of an attempt. */
export interface HealthSignal {
  deliveryId: string;
  succeeded: boolean;
  /** The endpoint's `failureRound` when the attempt was claimed. */
  failureRound: number;
  retryAfterMs: number;
}

/** A clean slate. Attempts that are still in flight no longer count. */
export function resetBreaker({ failureRound }: WebhookEndpoint): Changes {
  return { consecutiveFailures: 0, nextProbeAt: null, failureRound: failureRound + 1 };
}

/** Starts a minute early, to cover transactions that began before the change and end after it. */
export function markInterruption({ missedSince }: WebhookEndpoint, nowMs: number): Changes {
  return { missedSince: missedSince ?? toInstant(nowMs - MINUTE) };
}

/** How one attempt changes its endpoint. */
export function healthAfter(
  endpoint: WebhookEndpoint,
  signal: HealthSignal,
  dialect: WebhookDialect,
  nowMs: number,
): Changes {
  if (signal.succeeded) {
    const reset = { consecutiveFailures: 0, nextProbeAt: null };
    if (signal.deliveryId !== endpoint.pingDeliveryId) return reset;
    const status = endpoint.status === 'pending' ? 'active' : endpoint.status;
    return { ...reset, status, verifiedAt: toInstant(nowMs) };
  }
  if (signal.failureRound !== endpoint.failureRound || endpoint.status !== 'active') return {};

  const failures = endpoint.consecutiveFailures + 1;
  const counted = { consecutiveFailures: failures, failureRound: endpoint.failureRound + 1 };
  if (failures >= (dialect.disableAfter ?? Infinity)) {
    return {
      ...counted,
      status: 'disabled',
      nextProbeAt: null,
      ...markInterruption(endpoint, nowMs),
    };
  }
  if (failures < HOLD_FROM_FAILURE) return counted;
  const wait = Math.max(SECOND * 2 ** (failures - HOLD_FROM_FAILURE), signal.retryAfterMs);
  return { ...counted, nextProbeAt: toInstant(nowMs + Math.min(wait, LONGEST_PROBE_WAIT)) };
}
