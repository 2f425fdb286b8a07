import type { KeyActor } from '../../kernel/actor.ts';
import { Batcher } from '../../kernel/batcher.ts';
import { MINUTE, toInstant } from '../../kernel/clock.ts';
import { indexBy, present } from '../../kernel/collections.ts';
import type { Services } from '../../kernel/context.ts';
import { perProcess } from '../../kernel/context.ts';
import { sql } from '../../kernel/database/sql.ts';
import { KermesError } from '../../kernel/errors.ts';
import type { Surface } from '../../kernel/rest/surface.ts';
import { errors } from '../../wording/errors.ts';
import type { WindowState } from '../limits/sliding-window.ts';
import { secondsUntil, takeFromWindow } from '../limits/sliding-window.ts';
import { platformErrors } from '../problems/errors.ts';
import { underMaintenance } from '../tenants/maintenance.ts';
import { prefixOf } from './key-secret.ts';

const MAX_BATCH = 500;

/** The verdict on one request that came with a valid key. */
export interface Admission {
  actor: KeyActor;
  surface: Surface;
  remaining: number;
  resetSeconds: number;
  /** Why the request may not go on, although its key is good. */
  refusal: KermesError | null;
}

interface Presented {
  surface: Surface;
  prefix: string;
  digest: string;
}

interface KeyRow extends WindowState {
  digest: string;
  id: string;
  tenantId: string;
  scopes: string[];
  limitPerMinute: number;
  apiAccess: boolean;
  isOptedIn: boolean;
  suspended: boolean;
  maintenance: boolean;
}

const admissions = perProcess(
  (services) => new Batcher(MAX_BATCH, (batch: Presented[]) => admitAll(services, batch)),
);

/**
 * Checks the key, its tenant and plan, and counts the request, all in one statement that
 * concurrent requests share. Nothing is cached. Null stands for every kind of bad key.
 */
export async function admitKey(
  services: Services,
  surfaces: Surface[],
  secret: string,
): Promise<Admission | null> {
  for (const surface of surfaces) {
    const prefix = prefixOf(surface, secret);
    if (!prefix) continue;
    return admissions(services).submit({
      surface,
      prefix,
      digest: services.keyring.digest(secret),
    });
  }
  return null;
}

async function admitAll(services: Services, batch: Presented[]): Promise<(Admission | null)[]> {
  const nowMs = services.clock.now();
  const byKey = [...Map.groupBy(batch, ({ digest }) => digest).values()];
  const rows = indexBy(await countRequests(services, byKey, nowMs), ({ digest }) => digest);

  const turns = new Map<string, number>();
  return batch.map((presented) => {
    const row = rows.get(presented.digest);
    const turn = (turns.get(presented.digest) ?? 0) + 1;
    turns.set(presented.digest, turn);
    return row ? toAdmission(presented, row, turn, nowMs) : null;
  });
}

function countRequests({ db }: Services, byKey: Presented[][], nowMs: number): Promise<KeyRow[]> {
  const asked = byKey.map((requests) => {
    const { digest, surface } = present(requests[0]);
    const { defaultRequestsPerMinute: fallback, optInFor: product } = surface;
    return { digest, wanted: requests.length, fallback, product };
  });
  const now = toInstant(nowMs);
  const window = takeFromWindow({
    subject: sql`'key:' || valid.id`,
    wanted: sql`valid.wanted`,
    limit: sql`valid."limitPerMinute"`,
    lengthMs: MINUTE,
    nowMs,
  });
  // Every process locks windows in the order of the key ids, so they cannot deadlock.
  return db.prepared(sql`
    with valid as materialized (
      select asked.digest, asked.wanted, k.*
      from json_to_recordset(${JSON.stringify(asked)}) as asked(digest text, wanted int, fallback int, product text),
      lateral (
        select k.id, k.tenant_id as "tenantId", k.scopes, t.suspended, p.api_access as "apiAccess",
               asked.product is null or asked.product = any(t.products) and k.surface = any(t.enabled_apis)
            as "isOptedIn",
          least(k.rate_limit_per_minute, coalesce(p.requests_per_minute, asked.fallback))
                 as "limitPerMinute",
               coalesce(k.last_used_at < ${toInstant(nowMs - MINUTE)}, true) as stale
        from api_keys k join tenants t on t.id = k.tenant_id join plans p on p.id = t.plan_id
        where (k.digest = asked.digest or k.previous_digest = asked.digest and k.grace_ends_at > ${now})
          and k.revoked_at is null and coalesce(k.expires_at > ${now}, true)
        limit 1
      ) k
      order by k.id
    ), last_use as (
      update api_keys set last_used_at = ${now}
      where exists (select from valid where stale) and id = any(array(
        select id from api_keys where id = any(array(select id from valid where stale))
        for no key update skip locked))
    )
    select valid.*, taken.*, ${underMaintenance} as maintenance from valid, ${window}`);
}

/** `turn` counts from 1 among the batch's requests with this key. */
function toAdmission(
  { surface, prefix }: Presented,
  row: KeyRow,
  turn: number,
  nowMs: number,
): Admission {
  const { id, tenantId, scopes, limitPerMinute, suspended, maintenance } = row;
  const standing = { tenantId, suspended, maintenance };
  const usedWithThis = row.used - row.granted + turn;
  return {
    actor: { kind: 'key', id, prefix, surface: surface.name, scopes, limitPerMinute, standing },
    surface,
    remaining: Math.max(0, limitPerMinute - usedWithThis),
    resetSeconds: secondsUntil(row.resetAt, nowMs),
    refusal: refusalOf(row, turn, nowMs),
  };
}

function refusalOf(row: KeyRow, turn: number, nowMs: number): KermesError | null {
  if (turn > row.granted) {
    const retryAfterSeconds = secondsUntil(row.retryAt, nowMs);
    const details = { retryAfterSeconds, limitPerMinute: row.limitPerMinute };
    return new KermesError(errors.rate_limited, details);
  }
  if (row.suspended) return new KermesError(errors.tenant_inactive);
  if (!row.isOptedIn) return new KermesError(platformErrors.api_disabled);
  return row.apiAccess ? null : new KermesError(platformErrors.api_not_in_plan);
}
