import type { Instant } from '../../kernel/clock.ts';
import { DAY, fromNow } from '../../kernel/clock.ts';
import type { Context, Transaction } from '../../kernel/context.ts';
import { systemContext, tenantOf, transaction } from '../../kernel/context.ts';
import { defineJob, EVERY_HOUR } from '../../kernel/jobs/job.ts';
import { Tenant } from '../tenants/tenant.entity.ts';
import { WebhookDelivery } from '../webhooks/deliveries/delivery.entity.ts';
import { Event } from './event.entity.ts';
import { FeedStart } from './feed-start.entity.ts';

const BATCH_SIZE = 1000;

type Place = Pick<Event, 'createdAt' | 'id'>;

/** Deletes old events with their deliveries and attempts, unless a delivery is unfinished. */
export const pruneEvents = defineJob({
  name: 'prune-events',
  schedule: EVERY_HOUR,
  async run(ctx) {
    const cutoff = fromNow(ctx.clock, -ctx.config.retentionDays * DAY);
    for (const { id } of await tenantsWithEventsBefore(ctx, cutoff)) {
      let last: Place | undefined;
      do
        last = await transaction(systemContext(ctx.services, id), (tx) =>
          pruneBatch(tx, cutoff, last),
        );
      while (last);
    }
  },
});

function tenantsWithEventsBefore(ctx: Context, cutoff: Instant): Promise<{ id: string }[]> {
  return ctx.db.acrossTenants
    .kysely({ Tenant, Event })
    .selectFrom('Tenant')
    .select('id')
    .where((eb) => {
      const oldest = eb
        .selectFrom('Event')
        .select(({ fn }) => fn.min('Event.createdAt').as('createdAt'))
        .whereRef('Event.tenantId', '=', 'Tenant.id');
      return eb(oldest, '<', cutoff);
    })
    .execute();
}

/** Returns where the next batch starts, which is past the events that had to stay. */
async function pruneBatch(
  tx: Transaction,
  cutoff: Instant,
  after: Place | undefined,
): Promise<Place | undefined> {
  // Locked first, so that the deletion sees any resend that got to an event before us.
  const old = await lockOldEvents(tx, cutoff, after);
  const positions = await deleteFinished(
    tx,
    old.map(({ id }) => id),
  );
  if (positions.length > 0) await moveFeedStart(tx, Math.max(...positions));
  return old.at(-1);
}

function lockOldEvents(
  tx: Transaction,
  cutoff: Instant,
  after: Place | undefined,
): Promise<Place[]> {
  let old = tx.db
    .kysely({ Event })
    .selectFrom('Event')
    .select(['id', 'createdAt'])
    .where('tenantId', '=', tenantOf(tx))
    .where('createdAt', '<', cutoff);
  if (after) {
    old = old.where((eb) =>
      eb(eb.refTuple('createdAt', 'id'), '>', eb.tuple(after.createdAt, after.id)),
    );
  }
  return old
    .orderBy('createdAt')
    .orderBy('id')
    .limit(BATCH_SIZE)
    .forUpdate()
    .skipLocked()
    .execute();
}

/** Returns the positions that the deleted events had in the feed. */
async function deleteFinished(tx: Transaction, ids: string[]): Promise<number[]> {
  const deleted = await tx.db
    .kysely({ Event, WebhookDelivery })
    .deleteFrom('Event')
    .where((eb) => eb('id', '=', eb.fn.any(eb.val(ids))))
    .where((eb) => {
      const unfinished = eb
        .selectFrom('WebhookDelivery')
        .select('id')
        .whereRef('eventId', '=', 'Event.id')
        .where('dueAt', 'is not', null)
        .offset(0); // Keeps it one look-up for each event, whatever the statistics say.
      return eb.not(eb.exists(unfinished));
    })
    .returning('position')
    .execute();
  return deleted.map(({ position }) => position);
}

async function moveFeedStart(tx: Transaction, prunedThrough: number): Promise<void> {
  await tx.db
    .kysely({ FeedStart })
    .insertInto('FeedStart')
    .values({ tenantId: tenantOf(tx), prunedThrough })
    .onConflict((conflict) =>
      conflict
        .column('tenantId')
        .doUpdateSet({ prunedThrough })
        .where('FeedStart.prunedThrough', '<', prunedThrough),
    )
    .execute();
}
