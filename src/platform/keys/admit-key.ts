import type { KeyActor } from '../../kernel/actor.ts';
import { Batcher } from '../../kernel/batcher.ts';
import { indexBy } from '../../kernel/collections.ts';
import type { Services } from '../../kernel/context.ts';
import { perProcess } from '../../kernel/context.ts';
import { KermesError } from '../../kernel/errors.ts';
import type { Surface } from '../../kernel/rest/surface.ts';
import { errors } from '../../wording/errors.ts';
import { secondsUntil } from '../limits/sliding-window.ts';
import { platformErrors } from '../problems/errors.ts';
import { countRequests } from './count-requests.sql.ts';
import type { KeyRow, Presented } from './count-requests.sql.ts';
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
