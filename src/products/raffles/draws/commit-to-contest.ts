import { z } from 'zod';
import { present } from '../../../kernel/collections.ts';
import type { Transaction } from '../../../kernel/context.ts';
import { newOwned, updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { KermesError } from '../../../kernel/errors.ts';
import { validate } from '../../../kernel/validation.ts';
import { drawProblems } from '../problems/draw-problems.ts';
import { lockRaffle } from '../raffles/lock-raffle.ts';
import { nextRaffleStatus, Raffle } from '../raffles/raffle.entity.ts';
import type { Contest } from './contest.ts';
import { contestRules } from './contest.ts';
import { Draw } from './draw.entity.ts';
import { attemptsOf, loadFrozenTickets } from './find-draws.ts';
import type { FrozenTickets } from './frozen-tickets.entity.ts';
import { commitmentOf, proofTerms } from './proof.ts';

export function isDrawable(
  { numberCount, minimumSoldPct }: Raffle,
  { count }: FrozenTickets,
): boolean {
  return count > 0 && count * 100 >= minimumSoldPct * numberCount;
}

/** Opens an attempt on a contest that is still to come. It cannot be swapped for another. */
export async function commitToContest(
  tx: Transaction,
  raffleId: string,
  given: Contest,
): Promise<Draw> {
  const { contest } = validate(z.object({ contest: contestRules(tx.clock) }), { contest: given });
  const raffle = await lockRaffle(tx, raffleId);
  nextRaffleStatus(raffle.status, 'draw');
  const tickets = present((await loadFrozenTickets(tx, raffle.id))[0]);
  if (!isDrawable(raffle, tickets)) {
    throw new KermesError(drawProblems.tooFewSold());
  }
  const attempts = await attemptsOf(tx, raffle.id);
  if (attempts.some(({ publishedAt }) => !publishedAt)) {
    throw new KermesError(drawProblems.contestPending());
  }

  const draw: Draw = {
    ...newOwned(tx),
    raffleId: raffle.id,
    attempt: attempts.length + 1,
    method: raffle.drawRule.method,
    contest,
    commitment: commitmentOf(proofTerms(raffle, tickets), {
      name: contest.name,
      draws_at: contest.drawsAt,
    }),
    soldPct: Math.round((tickets.count / raffle.numberCount) * 10_000) / 100,
    result: null,
    winners: [],
    winningNumber: null,
    unsold: false,
    voidReason: null,
    executedAt: null,
    publishedAt: null,
  };
  await tx.db.em.insert(Draw, draw);
  await updateOwned(tx, Raffle, [raffle], { contest });
  return draw;
}
