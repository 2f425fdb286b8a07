import { now } from '../../../kernel/clock.ts';
import type { Context } from '../../../kernel/context.ts';
import { transaction } from '../../../kernel/context.ts';
import { updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { KermesError } from '../../../kernel/errors.ts';
import { lockRaffle } from './lock-raffle.ts';
import { nextRaffleStatus, Raffle } from './raffle.entity.ts';

export function publishRaffle(ctx: Context, id: string): Promise<Raffle> {
  return transaction(ctx, async (tx) => {
    const raffle = await lockRaffle(tx, id);
    const status = nextRaffleStatus(raffle.status, 'publish');
    const publishedAt = now(tx.clock);
    if (raffle.closesAt && raffle.closesAt <= publishedAt) {
      throw new KermesError('invalid_state', { message: "The raffle's closing time has passed." });
    }
    await updateOwned(tx, Raffle, [raffle], { status, publishedAt });
    return raffle;
  });
}
