import { now } from '../../kernel/clock.ts';
import type { Context } from '../../kernel/context.ts';
import { systemContext, transaction } from '../../kernel/context.ts';
import { defineJob, EVERY_SECOND } from '../../kernel/jobs/job.ts';
import { expireLapsedHolds } from './orders/end-holds.ts';
import { Order } from './orders/order.entity.ts';
import { closeRaffle } from './raffles/close-raffle.ts';
import { Raffle } from './raffles/raffle.entity.ts';

/** Expires the holds and closes the raffles whose time has come. */
export const raffleDeadlines = defineJob({
  name: 'raffle-deadlines',
  schedule: EVERY_SECOND,
  async run(ctx) {
    const moment = now(ctx.clock);
    const db = ctx.db.acrossTenants.kysely({ Order, Raffle });

    const withLapsedHolds = await db
      .selectFrom('Order')
      .select(['tenantId', 'raffleId'])
      .distinct()
      .where('status', '=', 'pending')
      .where('expiresAt', '<=', moment)
      .execute();
    await forEachRaffle(ctx, withLapsedHolds, expireLapsedHolds);

    const pastClosing = await db
      .selectFrom('Raffle')
      .select(['tenantId', 'id as raffleId'])
      .where('closedAt', 'is', null)
      .where('closesAt', '<=', moment)
      .where('status', 'in', ['open', 'paused'])
      .execute();
    await forEachRaffle(ctx, pastClosing, (inTenant, id) =>
      transaction(inTenant, (tx) => closeRaffle(tx, id)),
    );
  },
});

/** A failure with one raffle must not hold up the others. The next run tries it again. */
async function forEachRaffle(
  ctx: Context,
  due: { tenantId: string; raffleId: string }[],
  work: (inTenant: Context, raffleId: string) => Promise<unknown>,
): Promise<void> {
  for (const { tenantId, raffleId } of due) {
    await work(systemContext(ctx.services, tenantId), raffleId).catch((error: unknown) => {
      ctx.log.error({ err: error, raffleId }, 'raffle deadline failed');
    });
  }
}
