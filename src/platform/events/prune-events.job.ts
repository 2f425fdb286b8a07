import type { Instant } from '../../kernel/clock.ts';
import { DAY, fromNow } from '../../kernel/clock.ts';
import type { Transaction } from '../../kernel/context.ts';
import { systemContext, tenantOf, transaction } from '../../kernel/context.ts';
import { sql, when } from '../../kernel/database/sql.ts';
import { isOwn } from '../../kernel/database/tenant-owned.ts';
import { defineJob, EVERY_HOUR } from '../../kernel/jobs/job.ts';
import type { Event } from './event.entity.ts';

const BATCH_SIZE = 1000;

type Place = Pick<Event, 'createdAt' | 'id'>;

/** Deletes old events with their deliveries and attempts, unless a delivery is unfinished. */
export const pruneEvents = defineJob({
  name: 'prune-events',
  schedule: EVERY_HOUR,
  async run(ctx) {
    const cutoff = fromNow(ctx.clock, -ctx.config.retentionDays * DAY);
    const tenants = await ctx.db.query<{ id: string }>(sql`
      select id from tenants t
      where (select min(created_at) from events where tenant_id = t.id) < ${cutoff}`);
    for (const { id } of tenants) {
      let last: Place | undefined;
      do
        last = await transaction(systemContext(ctx.services, id), (tx) =>
          pruneBatch(tx, cutoff, last),
        );
      while (last);
    }
  },
});

/** Returns where the next batch starts, which is past the events that had to stay. */
async function pruneBatch(
  tx: Transaction,
  cutoff: Instant,
  after: Place | undefined,
): Promise<Place | undefined> {
  // Locked first, so that the check below sees any resend that got to the event before us.
  const old = await tx.db.query<Place>(sql`
    select id, created_at as "createdAt" from events
    where tenant_id = ${tenantOf(tx)} and created_at < ${cutoff}
      ${when(after, ({ createdAt, id }) => sql`and (created_at, id) > (${createdAt}, ${id})`)}
    order by created_at, id limit ${BATCH_SIZE} for update skip locked`);
  await tx.db.query(sql`
    with pruned as (
      delete from events e
      where id = any(${old.map(({ id }) => id)}) and ${isOwn(tx)} and not exists (
        select from webhook_deliveries where event_id = e.id and due_at is not null offset 0)
      returning tenant_id, position
    )
    insert into feed_starts as start (tenant_id, pruned_through)
    select tenant_id, max(position) from pruned group by tenant_id
    on conflict (tenant_id) do update
    set pruned_through = greatest(start.pruned_through, excluded.pruned_through)`);
  return old.at(-1);
}
