import type { Transaction } from '../../../kernel/context.ts';
import { systemContext, transaction } from '../../../kernel/context.ts';
import { findOwned, lockOwned, updateOwned } from '../../../kernel/database/tenant-owned.ts';
import type { Job } from '../../../kernel/jobs/job.ts';
import { defineJob } from '../../../kernel/jobs/job.ts';
import { MISSED, requeue } from '../deliveries/requeue.ts';
import { subscribes, WebhookEndpoint } from '../endpoints/endpoint.entity.ts';
import { wakeEndpoints } from '../engine/deliver.job.ts';
import { WebhookRecovery } from './recovery.entity.ts';
import { countRemaining, nextCandidates } from './remaining-events.ts';

interface Step {
  tenantId: string;
  recoveryId: string;
}

/** Handles one batch and writes the next job, so that a crash repeats nothing and long recoveries take turns. */
export const continueRecovery: Job<Step> = defineJob<Step>({
  name: 'continue-recovery',
  queue: { retryLimit: 20, retryDelay: 5, expireInSeconds: 120 },
  async run({ services }, steps) {
    for (const step of steps) {
      const ctx = systemContext(services, step.tenantId);
      await transaction(ctx, async (tx) => {
        const recovery = await lockOwned(tx, WebhookRecovery, step.recoveryId);
        if (recovery.status !== 'running') return;
        const progress = await advance(tx, recovery);
        await updateOwned(tx, WebhookRecovery, [recovery], progress);
        if (!progress.status) await tx.jobs.enqueue(tx.db, continueRecovery, [step]);
      });
    }
  },
  async giveUp({ services }, { tenantId, recoveryId: id }) {
    const { db } = systemContext(services, tenantId);
    await db.em.nativeUpdate(WebhookRecovery, { id, status: 'running' }, { status: 'stopped' });
  },
});

async function advance(
  tx: Transaction,
  recovery: WebhookRecovery,
): Promise<Partial<WebhookRecovery>> {
  const endpoint = await findOwned(tx, WebhookEndpoint, recovery.endpointId);
  if (endpoint.status !== 'active') return { status: 'stopped' };

  const total = recovery.total ?? (await countRemaining(tx, recovery));
  const candidates = await nextCandidates(tx, recovery);
  const last = candidates.at(-1);
  if (!last) {
    await clearMissedSince(tx, recovery);
    return { status: 'completed', total: recovery.examined };
  }

  const missed = candidates.filter(
    (event) =>
      !event.isTest &&
      subscribes(endpoint, event) &&
      (!event.deliveryStatus || MISSED.includes(event.deliveryStatus)),
  );
  const queued = await requeue(tx, endpoint, missed, MISSED);
  if (queued > 0) await wakeEndpoints(tx, [endpoint.id]);
  return {
    total,
    examined: recovery.examined + candidates.length,
    queued: recovery.queued + queued,
    overLimit: recovery.overLimit + missed.length - queued,
    reachedAt: last.createdAt,
    reachedId: last.id,
  };
}

/** Only if this recovery covered the whole interruption. */
async function clearMissedSince(
  tx: Transaction,
  { endpointId, since, overLimit }: WebhookRecovery,
): Promise<void> {
  if (overLimit > 0) return;
  await tx.db.em.nativeUpdate(
    WebhookEndpoint,
    { id: endpointId, status: 'active', missedSince: { $gte: since } },
    { missedSince: null },
  );
}
