import type { Services } from '../../../kernel/context.ts';
import type { WebhookEndpoint } from '../endpoints/endpoint.entity.ts';
import type { Claim } from './claims.sql.ts';
import {
  claimDue,
  claimPing,
  readEndpoint,
  takeFromRateLimit,
  takeProbeTurn,
} from './claims.sql.ts';

/** How many deliveries a lane asks for. */
export interface ClaimSize {
  /** One for each free slot. */
  toStartNow: number;
  /** These wait in the lane for a slot. */
  toReadAhead: number;
}

interface Granted {
  claims: Claim[];
  /** When the breaker or the rate limit will next let something through. */
  retryAtMs?: number;
}

/** Claims as much of what is due as the endpoint's state, breaker and rate limit allow. */
export async function claimDeliveries(
  services: Services,
  endpointId: string,
  size: ClaimSize,
): Promise<Granted & { endpoint: WebhookEndpoint }> {
  const endpoint = await readEndpoint(services, endpointId);
  return { endpoint, ...(await claimFor(services, endpoint, size)) };
}

async function claimFor(
  services: Services,
  endpoint: WebhookEndpoint,
  { toStartNow, toReadAhead }: ClaimSize,
): Promise<Granted> {
  const { status, nextProbeAt, rateLimitPerSecond, consecutiveFailures } = endpoint;
  if (status === 'pending') return { claims: await claimPing(services, endpoint) };
  if (status !== 'active') return { claims: [] };
  if (nextProbeAt) return claimProbe(services, endpoint, Date.parse(nextProbeAt));
  if (rateLimitPerSecond) {
    const { granted, used, retryAt } = await takeFromRateLimit(services, endpoint, toStartNow);
    return {
      claims: granted > 0 ? await claimDue(services, endpoint, granted) : [],
      retryAtMs: used >= rateLimitPerSecond ? retryAt : undefined,
    };
  }
  const wanted = consecutiveFailures > 0 ? toStartNow : toStartNow + toReadAhead;
  return { claims: await claimDue(services, endpoint, wanted) };
}

async function claimProbe(
  services: Services,
  endpoint: WebhookEndpoint,
  probeAtMs: number,
): Promise<Granted> {
  if (probeAtMs > services.clock.now()) return { claims: [], retryAtMs: probeAtMs };
  const mayProbe = await takeProbeTurn(services, endpoint);
  return { claims: mayProbe ? await claimDue(services, endpoint, 1) : [] };
}
