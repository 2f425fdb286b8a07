import { now } from '../../../kernel/clock.ts';
import type { Context } from '../../../kernel/context.ts';
import { transaction } from '../../../kernel/context.ts';
import { sql } from '../../../kernel/database/sql.ts';
import { updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { KermesError } from '../../../kernel/errors.ts';
import { attemptsOf } from '../draws/find-draws.ts';
import { endAllHolds } from '../orders/end-holds.ts';
import { raffleProblems } from '../problems/raffle-problems.ts';
import { lockRaffle } from './lock-raffle.ts';
import { nextRaffleStatus, Raffle } from './raffle.entity.ts';

/** Cancels what is unpaid, and lists every paid order as a refund owed. */
export function cancelRaffle(ctx: Context, id: string): Promise<Raffle> {
  return transaction(ctx, async (tx) => {
    const raffle = await lockRaffle(tx, id);
    const status = nextRaffleStatus(raffle.status, 'cancel');
    if ((await attemptsOf(tx, raffle.id)).some(({ winners }) => winners.length > 0)) {
      throw new KermesError(raffleProblems.hasWinner());
    }
    await endAllHolds(tx, raffle, 'cancel');
    await updateOwned(tx, Raffle, [raffle], { status });
    await tx.db.query(sql`
      insert into refunds_owed (id, tenant_id, created_at, raffle_id, order_id, reason, amount_cents, currency)
      select gen_random_uuid(), tenant_id, ${now(tx.clock)}, raffle_id, id, 'raffle_cancelled', total_cents, currency
      from orders where raffle_id = ${raffle.id} and status = 'paid'`);
    return raffle;
  });
}
