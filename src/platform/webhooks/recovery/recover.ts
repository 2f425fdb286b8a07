import type { Instant } from '../../../kernel/clock.ts';
import type { Transaction } from '../../../kernel/context.ts';
import { newOwned } from '../../../kernel/database/tenant-owned.ts';
import { ValidationError } from '../../../kernel/errors.ts';
import { fieldProblems } from '../../../wording/field-problems.ts';
import { lockPlanWithApi } from '../../plans/plan-limits.ts';
import { webhookProblems } from '../../problems/webhook-problems.ts';
import { probeNow } from '../deliveries/requeue.ts';
import { resumeEndpoint } from '../endpoints/change-endpoint.ts';
import type { WebhookEndpoint } from '../endpoints/endpoint.entity.ts';
import { nextEndpointStatus } from '../endpoints/endpoint.entity.ts';
import { lockEndpoint } from '../endpoints/find-endpoints.ts';
import type { StartedRecovery } from './recovery.entity.ts';
import { WebhookRecovery } from './recovery.entity.ts';
import { continueRecovery } from './recovery.job.ts';

/** Starts sending what the endpoint missed: failed, abandoned, skipped or never queued. */
export async function recoverEndpoint(
  tx: Transaction,
  id: string,
  from?: Instant | null,
): Promise<StartedRecovery> {
  await lockPlanWithApi(tx);
  const endpoint = await lockEndpoint(tx, id);
  nextEndpointStatus(endpoint.status, 'send to');
  const owned = newOwned(tx);
  const since = from ?? endpoint.missedSince;
  if (!since) throw new ValidationError({ since: webhookProblems.neverInterrupted() });
  if (since > owned.createdAt) throw new ValidationError({ since: fieldProblems.notPast() });

  const recovery: WebhookRecovery = {
    ...owned,
    endpointId: endpoint.id,
    since,
    status: 'running',
    total: null,
    examined: 0,
    queued: 0,
    overLimit: 0,
    reachedAt: since,
    reachedId: '',
  };
  await tx.db.em.insert(WebhookRecovery, recovery);
  await tx.jobs.enqueue(tx.db, continueRecovery, [
    { tenantId: owned.tenantId, recoveryId: owned.id },
  ]);
  await probeNow(tx, endpoint);
  return { endpoint, recovery };
}

export async function resumeAndRecover(
  tx: Transaction,
  id: string,
  wantsRecovery: boolean,
): Promise<{ endpoint: WebhookEndpoint; recovery: WebhookRecovery | null }> {
  if (wantsRecovery) await lockPlanWithApi(tx); // Always before an endpoint's lock.
  const endpoint = await resumeEndpoint(tx, id);
  const canRecover = wantsRecovery && endpoint.status === 'active';
  return canRecover ? recoverEndpoint(tx, id) : { endpoint, recovery: null };
}
