import { fromNow, now, SECOND } from '../../../kernel/clock.ts';
import { present } from '../../../kernel/collections.ts';
import type { Services } from '../../../kernel/context.ts';
import type { Sql } from '../../../kernel/database/sql.ts';
import { empty, sql } from '../../../kernel/database/sql.ts';
import type { WindowState } from '../../limits/sliding-window.sql.ts';
import { takeFromWindow } from '../../limits/sliding-window.sql.ts';
import { WebhookEndpoint } from '../endpoints/endpoint.entity.ts';

/* A worker serves every tenant, so these statements go by ids that it has read itself. */

/** Longer than waiting in a lane and a whole attempt. After it, another worker takes over. */
const CLAIM_DURATION = 30 * SECOND;
/** Larger bodies are read when their turn comes, so that claiming ahead takes little memory. */
const MAX_INLINE_BODY_BYTES = 4096;

/** One worker's right to make a delivery's next attempt. */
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

export async function findEndpointsWithDueWork(services: Services): Promise<string[]> {
  const endpoints = await services.db.sql.query<{ id: string }>(sql`
    select id from webhook_endpoints e
    where status in ('active', 'pending') and coalesce(next_probe_at <= ${now(services.clock)}, true)
      and (select true from webhook_deliveries where endpoint_id = e.id and ${isDue(services)}
           order by due_at limit 1)`);
  return endpoints.map(({ id }) => id);
}

export async function readEndpoint({ db }: Services, id: string): Promise<WebhookEndpoint> {
  const statement = db.table(WebhookEndpoint).select(sql`where id = ${id}`);
  const [endpoint] = await db.sql.prepared<WebhookEndpoint>(statement);
  return present(endpoint);
}

/** Claims up to `limit` of the endpoint's due deliveries, those that have waited longest. */
export function claimDue(
  services: Services,
  endpoint: WebhookEndpoint,
  limit: number,
): Promise<Claim[]> {
  return claimSelected(services, selectDue(services, endpoint, limit));
}

/** Claims the endpoint's latest ping, if it is due. */
export function claimPing(services: Services, endpoint: WebhookEndpoint): Promise<Claim[]> {
  const isPing = sql`and id = ${endpoint.pingDeliveryId}`;
  return claimSelected(services, selectDue(services, endpoint, 1, isPing));
}

/** Whether this worker may probe. Moving the time on is what makes it the only one. */
export async function takeProbeTurn(
  services: Services,
  endpoint: WebhookEndpoint,
): Promise<boolean> {
  const won = await services.db.sql.query(sql`
    update webhook_endpoints set next_probe_at = ${fromNow(services.clock, CLAIM_DURATION)}
    where id = ${endpoint.id} and next_probe_at = ${endpoint.nextProbeAt}
      and exists (${selectDue(services, endpoint, 1)})
    returning id`);
  return won.length > 0;
}

/** Counts as many starts against the endpoint's rate limit as are due, up to `wanted`. */
export async function takeFromRateLimit(
  services: Services,
  endpoint: WebhookEndpoint,
  wanted: number,
): Promise<WindowState> {
  const window = takeFromWindow({
    subject: sql`${`endpoint:${endpoint.id}`}`,
    wanted: sql`(select count(*)::int from (${selectDue(services, endpoint, wanted)}) due)`,
    limit: sql`${endpoint.rateLimitPerSecond}`,
    lengthMs: SECOND,
    nowMs: services.clock.now(),
  });
  const [state] = await services.db.sql.query<WindowState>(sql`select * from ${window}`);
  return present(state);
}

/** For a claim that came without its body. */
export async function readEventBody({ db }: Services, eventId: string): Promise<string> {
  const [event] = await db.sql.query<{ body: string }>(
    sql`select body from events where id = ${eventId}`,
  );
  return present(event).body;
}

/** Returns deliveries that were claimed and not attempted. It costs them nothing. */
export async function releaseClaims({ db }: Services, claims: Claim[]): Promise<void> {
  await db.sql.query(sql`
    update webhook_deliveries d
    set status = case attempt_count when 0 then 'pending' else 'failed' end, claimed_until = null
    from unnest(${claims.map(({ deliveryId }) => deliveryId)}::uuid[], ${claims.map((each) => each.claim)}::int[]) as mine(id, claim)
    where d.id = mine.id and d.claims = mine.claim`);
}

function isDue({ clock }: Services): Sql {
  const moment = now(clock);
  return sql`due_at <= ${moment} and coalesce(claimed_until <= ${moment}, true)`;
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

function claimSelected(services: Services, selection: Sql): Promise<Claim[]> {
  const traceParent = sql`(select trace_parent from events where id = d.event_id) as "traceParent",`;
  return services.db.sql.query(sql`
    update webhook_deliveries d
    set status = 'delivering', claims = claims + 1, claimed_until = ${fromNow(services.clock, CLAIM_DURATION)}
    where ctid = any(array(${selection} for no key update skip locked))
    returning id as "deliveryId", claims as claim, cycle, attempt_count as "attemptCount",
      event_id as "eventId", event_type as "eventType", ${services.tracing ? traceParent : empty}
      (select body from events where id = d.event_id and octet_length(body) <= ${MAX_INLINE_BODY_BYTES}) as body`);
}
