import { MINUTE, toInstant } from '../../kernel/clock.ts';
import { present } from '../../kernel/collections.ts';
import type { Services } from '../../kernel/context.ts';
import { sql } from '../../kernel/database/sql.ts';
import type { Surface } from '../../kernel/rest/surface.ts';
import { takeFromWindow } from '../limits/sliding-window.sql.ts';
import type { WindowState } from '../limits/sliding-window.sql.ts';
import { underMaintenance } from '../tenants/maintenance.sql.ts';
export interface Presented {
  surface: Surface;
  prefix: string;
  digest: string;
}

export interface KeyRow extends WindowState {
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

/** A row for each key that is good. `byKey` has the requests of one key in each list. */
export function countRequests(
  { db }: Services,
  byKey: Presented[][],
  nowMs: number,
): Promise<KeyRow[]> {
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
  return db.sql.prepared(sql`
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
