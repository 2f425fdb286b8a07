import { Field, InputType, Int, ObjectType } from 'type-graphql';
import { z } from 'zod';
import type { Context } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { randomAlphanumeric } from '../../../kernel/ids.ts';
import { integer, line, validate } from '../../../kernel/validation.ts';
import { labProblems } from '../problems/lab-problems.ts';
import { recentTeams, resultsAsJson } from '../results/find-draws.ts';
import type { Shape } from '../rules/bets.ts';
import { checkBet, checkNumbers, checkShape, refuse } from '../rules/bets.ts';
import type { Lottery } from '../rules/lotteries.ts';
import { poolSize } from '../rules/lotteries.ts';
import { randomBet } from '../rules/random-bets.ts';
import { Random } from '../rules/random.ts';
import type { Constraints } from './combinations.ts';
import type { Recipe } from './generate-bets.ts';

@ObjectType('GameRecipe', {
  simpleResolvers: true,
  description: 'What generated games must be like.',
})
@InputType('GameRecipeInput')
export class GameRecipe implements Constraints {
  @Field(() => Int, { ...nullable, description: 'Numbers in each game. By default, the minimum.' })
  picks?: number | null;

  @Field(() => [Int], { ...nullable, description: 'In every game.' })
  fixed?: number[] | null;

  @Field(() => [Int], { ...nullable, description: 'In no game.' })
  excluded?: number[] | null;

  @Field(() => Int, { ...nullable, description: 'The fewest even numbers.' })
  minEven?: number | null;

  @Field(() => Int, nullable)
  maxEven?: number | null;

  @Field(() => Int, nullable)
  minSum?: number | null;

  @Field(() => Int, nullable)
  maxSum?: number | null;

  @Field(() => Int, {
    ...nullable,
    description: 'The longest run of consecutive numbers; 1 allows none.',
  })
  maxRun?: number | null;

  @Field(() => Boolean, {
    ...nullable,
    description: 'Leaves out games that hold a whole stored result. They are no less likely.',
  })
  neverDrawn?: boolean | null;

  @Field(() => [Int], { ...nullable, description: 'By default, two at random.' })
  clovers?: number[] | null;

  @Field(() => Int, { ...nullable, description: 'By default, one at random.' })
  month?: number | null;

  @Field(() => String, {
    ...nullable,
    description: 'By default, one at random of those drawn lately.',
  })
  team?: string | null;

  @Field(() => Boolean, nullable)
  mirror?: boolean | null;
}

const amount = (most: number): z.ZodType<number | null | undefined> => integer(0, most).nullish();
const rules = z.object({
  minEven: amount(50),
  maxEven: amount(50),
  minSum: amount(5000),
  maxSum: amount(5000),
  maxRun: integer(1, 50).nullish(),
});

export function checkSeed(seed: string | null | undefined): string {
  return validate(z.object({ seed: line(64).nullish() }), { seed }).seed ?? randomAlphanumeric(16);
}

/** Checks what was asked for, and gathers all that a thread needs to generate it. */
export async function prepareRecipe(
  ctx: Context,
  lottery: Lottery,
  given: GameRecipe,
  { count, seed }: Pick<Recipe, 'count' | 'seed'>,
): Promise<Recipe> {
  const shape = checkShape(lottery, { picks: given.picks, clovers: given.clovers?.length });
  const teams = await recentTeams(ctx, lottery);
  // Checked as part of a bet that has whatever was not given.
  const { clovers, month, team, mirror } = given;
  const sample = randomBet(lottery, shape, teams, new Random(seed));
  const bet = checkBet(lottery, {
    ...sample,
    clovers: clovers ?? sample.clovers,
    month: month ?? sample.month,
    team: team ?? sample.team,
    mirror,
  });
  return {
    lottery,
    seed,
    count,
    shape,
    teams,
    constraints: checkConstraints(lottery, shape, given),
    extras: { clovers: clovers && bet.clovers, month, team: team && bet.team, mirror },
    pastJson: given.neverDrawn ? await resultsAsJson(ctx, lottery.slug, {}) : '[]',
  };
}

function checkConstraints(lottery: Lottery, { picks }: Shape, given: GameRecipe): Constraints {
  const list = (field: 'fixed' | 'excluded', most: number): number[] | null =>
    given[field]?.length ? checkNumbers(field, given[field], lottery, [1, most]) : null;
  const constraints = {
    ...validate(rules, given),
    fixed: list('fixed', picks),
    excluded: list('excluded', lottery.kind === 'columns' ? picks : poolSize(lottery) - picks),
  };

  const both = constraints.fixed?.find((number) => constraints.excluded?.includes(number));
  if (both !== undefined) refuse('excluded', labProblems.fixedAndExcluded({ number: both }));
  const [first] = Object.entries(constraints).filter(([, value]) => (value ?? null) !== null);
  if (first && lottery.kind === 'columns')
    refuse(first[0], labProblems.doesNotApply({ lottery: lottery.name }));
  return constraints;
}
