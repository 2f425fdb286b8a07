import { fromNow, now, SECOND } from '../../../kernel/clock.ts';
import { present } from '../../../kernel/collections.ts';
import type { Services } from '../../../kernel/context.ts';
import type { Sql } from '../../../kernel/database/sql.ts';
import { empty, sql } from '../../../kernel/database/sql.ts';
import type { WindowState } from '../../limits/sliding-window.sql.ts';
import { takeFromWindow } from '../../limits/sliding-window.sql.ts';
import { WebhookEndpoint } from '../endpoints/endpoint.entity.ts';

/** Longer than waiting in a lane and a whole attempt. After it, another worker takes over. */
const CLAIM_DURATION = 30 * SECOND;
/** Larger bodies are read when their turn comes, so that claiming ahead takes little memory. */
const MAX_INLINE_BODY_BYTES = 4096;

export interface Claim {
  deliveryId: string;
  claim: number;
  cycle: number;
  attemptCount: number;
  eventId: string;
  eventType: string;
  body: string | null;
  traceParent?: string | null;
}

export interface Claimed {
  /** As it was at the claim. */
  endpoint: WebhookEndpoint;
  claims: Claim[];
  /** When the breaker or the rate limit will next let something through. */
  retryAtMs?: number;
}

/** How many deliveries a lane can start at once, and how many more it would line up. */
export interface Appetite {
  now: number;
  ahead: number;
}

export function isUnclaimed({ clock }: Services): Sql {
  return sql`coalesce(claimed_until <= ${now(clock)}, true)`;
}

export function isDue(services: Services): Sql {
  return sql`due_at <= ${now(services.clock)} and ${isUnclaimed(services)}`;
}

/** Claims as much of what is due as the endpoint's state, breaker and rate limit allow. */
export async function claimDeliveries(
  services: Services,
  endpointId: string,
  appetite: Appetite,
): Promise<Claimed> {
  const { columns } = services.db.table(WebhookEndpoint);
  const rows = await services.db.prepared<WebhookEndpoint>(
    sql`select ${columns} from webhook_endpoints where id = ${endpointId}`,
  );
  const endpoint = present(rows[0]);

  if (endpoint.status === 'pending') {
    return {
      endpoint,
      claims: await claim(services, endpoint, 1, sql`and id = ${endpoint.pingDeliveryId}`),
    };
  }
  if (endpoint.status !== 'active') return { endpoint, claims: [] };
  if (endpoint.nextProbeAt) return claimProbe(services, endpoint, Date.parse(endpoint.nextProbeAt));
  if (endpoint.rateLimitPerSecond) return claimWithinRate(services, endpoint, appetite.now);
  const isFailing = endpoint.consecutiveFailures > 0;
  return {
    endpoint,
    claims: await claim(services, endpoint, appetite.now + (isFailing ? 0 : appetite.ahead)),
  };
}

async function claimProbe(
  services: Services,
  endpoint: WebhookEndpoint,
  probeAtMs: number,
): Promise<Claimed> {
  const { db, clock } = services;
  if (probeAtMs > clock.now()) return { endpoint, claims: [], retryAtMs: probeAtMs };
  // Moving the time on is what makes this the only probe, among all workers.
  const won = await db.query(sql`
    update webhook_endpoints set next_probe_at = ${fromNow(clock, CLAIM_DURATION)}
    where id = ${endpoint.id} and next_probe_at = ${endpoint.nextProbeAt}
      and exists (${selectDue(services, endpoint, 1)})
    returning id`);
  return { endpoint, claims: won.length > 0 ? await claim(services, endpoint, 1) : [] };
}

async function claimWithinRate(
  services: Services,
  endpoint: WebhookEndpoint,
  wanted: number,
): Promise<Claimed> {
  const window = takeFromWindow({
    subject: sql`${`endpoint:${endpoint.id}`}`,
    wanted: sql`(select count(*)::int from (${selectDue(services, endpoint, wanted)}) due)`,
    limit: sql`${endpoint.rateLimitPerSecond}`,
    lengthMs: SECOND,
    nowMs: services.clock.now(),
  });
  const { granted, used, retryAt } = await services.db.queryOne<WindowState>(
    sql`select * from ${window}`,
  );
  const claims = granted > 0 ? await claim(services, endpoint, granted) : [];
  return {
    endpoint,
    claims,
    retryAtMs: used >= present(endpoint.rateLimitPerSecond) ? retryAt : undefined,
  };
}

function selectDue(
  services: Services,
  { id }: WebhookEndpoint,
  limit: number,
  conditions = empty,
): Sql {
  return sql`select ctid from webhook_deliveries
    where endpoint_id = ${id} and ${isDue(services)} ${conditions} order by due_at limit ${limit}`;
}

function claim(
  services: Services,
  endpoint: WebhookEndpoint,
  limit: number,
  conditions = empty,
): Promise<Claim[]> {
  const traceParent = sql`(select trace_parent from events where id = d.event_id) as "traceParent",`;
  return services.db.query(sql`
    update webhook_deliveries d
    set status = 'delivering', claims = claims + 1, claimed_until = ${fromNow(services.clock, CLAIM_DURATION)}
    where ctid = any(array(${selectDue(services, endpoint, limit, conditions)} for no key update skip locked))
    returning id as "deliveryId", claims as claim, cycle, attempt_count as "attemptCount",
      event_id as "eventId", event_type as "eventType", ${services.tracing ? traceParent : empty}
      (select body from events where id = d.event_id and octet_length(body) <= ${MAX_INLINE_BODY_BYTES}) as body`);
}

/** Returns deliveries that were claimed and not attempted. It costs them nothing. */
export async function releaseClaims({ db }: Services, claims: Claim[]): Promise<void> {
  await db.query(sql`
    update webhook_deliveries d
    set status = case attempt_count when 0 then 'pending' else 'failed' end, claimed_until = null
    from unnest(${claims.map(({ deliveryId }) => deliveryId)}::uuid[], ${claims.map((each) => each.claim)}::int[]) as mine(id, claim)
    where d.id = mine.id and d.claims = mine.claim`);
}
