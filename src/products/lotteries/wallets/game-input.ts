import { Field, ID, InputType, Int } from 'type-graphql';
import { z } from 'zod';
import { nullable } from '../../../kernel/database/columns.ts';
import { TenantOwned } from '../../../kernel/database/tenant-owned.ts';
import { integer, line, validate } from '../../../kernel/validation.ts';
import { betProblems } from '../problems/bet-problems.ts';
import type { GivenBet } from '../rules/bets.ts';
import { checkBet, refuse } from '../rules/bets.ts';
import type { Lottery } from '../rules/lotteries.ts';
import { LotteryGame } from './game.entity.ts';

@InputType()
export class BetInput implements GivenBet {
  @Field(() => [Int], nullable)
  numbers?: number[] | null;

  @Field(() => [[Int]], {
    ...nullable,
    description: "Super Sete's digits in each column. With one in each, `numbers` will do.",
  })
  columns?: number[][] | null;

  @Field(() => [Int], { ...nullable, description: '+Milionária: 2 to 6 of the clovers 1 to 6.' })
  clovers?: number[] | null;

  @Field(() => Int, { ...nullable, description: 'Dia de Sorte: 1 to 12.' })
  month?: number | null;

  @Field(() => String, { ...nullable, description: 'Timemania: such as `FLAMENGO/RJ`.' })
  team?: string | null;

  @Field(() => Boolean, {
    ...nullable,
    description: 'Lotomania: also plays the fifty other numbers.',
  })
  mirror?: boolean | null;
}

@InputType()
export class GameDetails extends BetInput {
  @Field(() => ID, { ...nullable, description: 'A new game goes to the oldest wallet by default.' })
  walletId?: string | null;

  @Field(() => String, nullable)
  label?: string | null;

  @Field(() => Int, {
    ...nullable,
    description: 'By default, the one after the latest stored result.',
  })
  firstContest?: number | null;

  @Field(() => Int, { ...nullable, description: 'Null plays every contest from the first on.' })
  lastContest?: number | null;
}

@InputType()
export class CreateGameInput extends GameDetails {
  @Field(() => String, { description: 'A slug, such as `mega-sena`.' })
  lottery!: string;
}

export type GameFields = Omit<LotteryGame, keyof TenantOwned | 'walletId'>;

const contest = integer(1, 99_999);
const rules = z.object({
  label: line(120).nullish(),
  firstContest: contest.nullish(),
  lastContest: contest.nullish(),
});

export function checkGame(lottery: Lottery, input: GameDetails, nextContest: number): GameFields {
  const given = validate(rules, input);
  const { label = null, lastContest = null } = given;
  const firstContest = given.firstContest ?? Math.min(nextContest, lastContest ?? nextContest);
  if ((lastContest ?? firstContest) < firstContest)
    refuse('lastContest', betProblems.notBefore({ other: 'firstContest' }));
  return { lottery: lottery.slug, ...checkBet(lottery, input), label, firstContest, lastContest };
}
