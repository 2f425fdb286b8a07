import { now } from '../../kernel/clock.ts';
import type { Context } from '../../kernel/context.ts';
import { systemContext } from '../../kernel/context.ts';
import type { Sql } from '../../kernel/database/sql.ts';
import { sql } from '../../kernel/database/sql.ts';
import { defineJob, EVERY_SECOND } from '../../kernel/jobs/job.ts';
import { expireLapsedHolds } from './orders/end-holds.ts';
import { closeRaffle } from './raffles/close-raffle.ts';

/** Expires the holds and closes the raffles whose time has come. */
export const raffleDeadlines = defineJob({
  name: 'raffle-deadlines',
  schedule: EVERY_SECOND,
  async run(ctx) {
    const moment = now(ctx.clock);
    await forEachRaffle(
      ctx,
      sql`select distinct tenant_id, raffle_id from orders
          where status = 'pending' and expires_at <= ${moment}`,
      expireLapsedHolds,
    );
    await forEachRaffle(
      ctx,
      sql`select tenant_id, id from raffles
          where closed_at is null and closes_at <= ${moment} and status in ('open', 'paused')`,
      closeRaffle,
    );
  },
});

/** A failure with one raffle must not hold up the others. The next run tries it again. */
async function forEachRaffle(
  ctx: Context,
  tenantsAndIds: Sql,
  work: (inTenant: Context, raffleId: string) => Promise<unknown>,
): Promise<void> {
  const due = await ctx.db.query<{ tenantId: string; raffleId: string }>(
    sql`select * from (${tenantsAndIds}) as due("tenantId", "raffleId")`,
  );
  for (const { tenantId, raffleId } of due) {
    await work(systemContext(ctx.services, tenantId), raffleId).catch((error: unknown) => {
      ctx.log.error({ err: error, raffleId }, 'raffle deadline failed');
    });
  }
}
