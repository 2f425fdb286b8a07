import { Field, ID, InputType } from 'type-graphql';
import { z } from 'zod';
import { now } from '../../../kernel/clock.ts';
import { present } from '../../../kernel/collections.ts';
import type { Transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { KermesError, ValidationError } from '../../../kernel/errors.ts';
import { newId } from '../../../kernel/ids.ts';
import { line, says, validate } from '../../../kernel/validation.ts';
import { fact, recordEvents } from '../../../platform/events/record-events.ts';
import { currentTenant } from '../../../platform/tenants/current-tenant.ts';
import { drawProblems } from '../problems/draw-problems.ts';
import { lockRaffle } from '../raffles/lock-raffle.ts';
import type { Raffle } from '../raffles/raffle.entity.ts';
import { nextRaffleStatus } from '../raffles/raffle.entity.ts';
import { Ticket } from '../tickets/ticket.entity.ts';
import type { Winner } from './decide-winners.ts';
import { decideWinners, RANKED_PRIZES } from './decide-winners.ts';
import type { DrawWinner } from './draw.entity.ts';
import { Draw, standingWinners } from './draw.entity.ts';
import { drawCompleted } from './draw.events.ts';
import { attemptsOf, loadPackedTickets } from './find-draws.ts';
import { officialResultOf } from './official-result.ts';
import { drawTermsOf, proofTerms } from './proof.ts';

@InputType()
export class ExecuteDrawInput {
  @Field(() => ID)
  raffleId!: string;

  @Field(() => [String], {
    ...nullable,
    description:
      "The contest's winning numbers from the first prize: five in Brazil, three in Mexico. By default, its stored official result.",
  })
  result?: string[] | null;

  @Field(() => String, {
    ...nullable,
    description:
      'Replaces a mistyped result that is not published yet. Both attempts, and this reason, become public.',
  })
  correctionReason?: string | null;
}

/** Finds the winners from the contest's result. They stay private until the draw is published. */
export async function executeDraw(tx: Transaction, input: ExecuteDrawInput): Promise<Draw> {
  const raffle = await lockRaffle(tx, input.raffleId);
  nextRaffleStatus(raffle.status, 'draw');
  const { result: typed, correctionReason } = checkInput(raffle, input);
  const attempts = await attemptsOf(tx, raffle.id);
  const draw = await attemptToRun(tx, attempts.at(-1), correctionReason);

  const result = agreedResult(typed, await officialResultOf(tx, raffle, draw));
  const tickets = present((await loadPackedTickets(tx, raffle.id))[0]);
  const decision = decideWinners(
    drawTermsOf(proofTerms(raffle, tickets), tickets.packed),
    result,
    standingWinners(attempts),
  );
  const winners = await withTicketCodes(tx, raffle, decision.winners);
  const executedAt = now(tx.clock);
  await updateOwned(tx, Draw, [draw], { ...decision, winners, result, executedAt });

  const { id, attempt, method, unsold, winningNumber, soldPct } = draw;
  const outcome = {
    unsold,
    winning_number: winningNumber,
    sold_pct: soldPct,
    executed_at: executedAt,
    published: false,
  };
  await recordEvents(tx, [
    fact(drawCompleted, { draw: { id, raffle_id: raffle.id, attempt, method, ...outcome } }),
  ]);
  return draw;
}

function checkInput(
  { country }: Raffle,
  input: ExecuteDrawInput,
): Omit<ExecuteDrawInput, 'raffleId'> {
  // Results are printed as `50.366` or `050366` as well.
  const prize = z
    .string()
    .overwrite((text) => text.replaceAll(/[\s.,]/g, ''))
    .regex(/^0?\d{1,5}$/, says(drawProblems.notPrizeNumbers()));
  const rules = z.object({
    result: z
      .array(prize.transform((digits) => digits.padStart(5, '0').slice(-5)))
      .min(1)
      .max(RANKED_PRIZES[country])
      .nullish(),
    correctionReason: line(300).nullish(),
  });
  return validate(rules, input);
}

function agreedResult(typed: string[] | null | undefined, official: string[] | null): string[] {
  if (official && typed?.some((prize, rank) => prize !== official[rank])) {
    throw new ValidationError({
      result: drawProblems.notOfficial({ official: official.join(' ') }),
    });
  }
  const result = typed ?? official;
  if (!result) throw new ValidationError({ result: drawProblems.noOfficial() });
  return result;
}

async function attemptToRun(
  tx: Transaction,
  latest: Draw | undefined,
  correctionReason: string | null | undefined,
): Promise<Draw> {
  if (!latest || latest.publishedAt) throw new KermesError(drawProblems.noContest());
  if (latest.contest.drawsAt > now(tx.clock)) {
    const { timeZone } = await currentTenant(tx);
    const drawsAt = { instant: latest.contest.drawsAt, timeZone };
    throw new KermesError(drawProblems.notDrawnYet({ drawsAt }));
  }
  if (!latest.executedAt) return latest;
  if (!correctionReason) throw new KermesError(drawProblems.runAlready());

  const correction = {
    ...latest,
    id: newId(),
    attempt: latest.attempt + 1,
    result: null,
    winners: [],
    executedAt: null,
  };
  await tx.db.em.insert(Draw, correction);
  await updateOwned(tx, Draw, [latest], { voidReason: correctionReason });
  return correction;
}

async function withTicketCodes(
  tx: Transaction,
  raffle: Raffle,
  winners: Winner[],
): Promise<DrawWinner[]> {
  const numbers = winners.map(({ number }) => number);
  const tickets = await tx.db.em.find(Ticket, { raffleId: raffle.id, number: { $in: numbers } });
  return winners.map((winner) => ({
    ...winner,
    ticketCode: present(tickets.find(({ number }) => number === winner.number)).code,
  }));
}
