import { now } from '../../kernel/clock.ts';
import type { Context, Transaction } from '../../kernel/context.ts';
import { defineJob, EVERY_SECOND } from '../../kernel/jobs/job.ts';
import type { Chore } from '../../kernel/jobs/sweep.ts';
import { sweep } from '../../kernel/jobs/sweep.ts';
import { endDueHolds } from './orders/end-holds.ts';
import { Order } from './orders/order.entity.ts';
import { closeRaffle } from './raffles/close-raffle.ts';
import { isPastClosing, lockRaffle, TAKING_PAYMENTS } from './raffles/lock-raffle.ts';
import { Raffle } from './raffles/raffle.entity.ts';

/** Ends the holds and closes the raffles whose time has come. */
export const raffleDeadlines = defineJob({
  name: 'raffle-deadlines',
  schedule: EVERY_SECOND,
  run: (ctx) => sweep(ctx, () => dueRaffles(ctx)),
});

async function dueRaffles(ctx: Context): Promise<Chore[]> {
  const moment = now(ctx.clock);
  const db = ctx.db.acrossTenants.kysely({ Order, Raffle });
  const withLapsedHolds = db
    .selectFrom('Order')
    .select(['tenantId', 'raffleId as id'])
    .distinct()
    .where('status', '=', 'pending')
    .where('expiresAt', '<=', moment);
  const raffles = db.selectFrom('Raffle').select(['tenantId', 'id']);
  const pastClosing = raffles
    .where('closedAt', 'is', null)
    .where('closesAt', '<=', moment)
    .where('status', 'in', TAKING_PAYMENTS);
  const withHoldsEnding = raffles.where('holdsEnding', 'is not', null);

  const due = await withLapsedHolds.union(pastClosing).union(withHoldsEnding).execute();
  return due.map(({ tenantId, id }) => ({
    tenantId,
    name: `raffle ${id}`,
    doBatch: (tx) => meetDeadlines(tx, id),
  }));
}

async function meetDeadlines(tx: Transaction, id: string): Promise<boolean> {
  const raffle = await lockRaffle(tx, id);
  const mustClose = TAKING_PAYMENTS.includes(raffle.status) && isPastClosing(tx, raffle);
  if (!mustClose) return endDueHolds(tx, raffle);
  return (await closeRaffle(tx, id)).holdsEnding !== null;
}
