import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../clock.ts';

/*
 * Slices keep the main thread free, but long work also fills PostgreSQL's cores and its log. So while
 * the process is serving someone else, a tenant's long work takes smaller batches and rests between them.
 */

const REST_PER_WORK = 2;
const BATCH_DIVISOR = 5;
const LONGEST_REST_MS = 250;
const RECENT_MS = SECOND;

/** The last two callers are enough to tell whether there is one besides any given tenant. */
let latest = { caller: '', at: -Infinity };
let before = latest;

/** `caller` is a tenant's id, or any other name for those who have none. */
export function noteRequest(caller: string): void {
  if (caller !== latest.caller) before = latest;
  latest = { caller, at: performance.now() };
}

function isServingOthers(tenantId: string): boolean {
  const other = latest.caller === tenantId ? before : latest;
  return performance.now() - other.at <= RECENT_MS;
}

export function pacedBatchSize(tenantId: string, whenAlone: number): number {
  return isServingOthers(tenantId) ? Math.ceil(whenAlone / BATCH_DIVISOR) : whenAlone;
}

/** `startedAt` is a time of `performance.now()`. */
export async function restAfterBatch(tenantId: string, startedAt: number): Promise<void> {
  if (!isServingOthers(tenantId)) return;
  await sleep(Math.min((performance.now() - startedAt) * REST_PER_WORK, LONGEST_REST_MS));
}
