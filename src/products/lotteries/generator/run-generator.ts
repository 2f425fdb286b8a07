import { Field, InputType, Int } from 'type-graphql';
import { z } from 'zod';
import { range, sum } from '../../../kernel/collections.ts';
import type { Context } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { newOwned } from '../../../kernel/database/tenant-owned.ts';
import type { Commit } from '../../../kernel/mutations/change.ts';
import { integer, validate } from '../../../kernel/validation.ts';
import { requireQuota, takeQuota } from '../../../platform/plans/quotas.ts';
import { labProblems } from '../problems/lab-problems.ts';
import { checkNumbers, refuse } from '../rules/bets.ts';
import { choose, waysToHit } from '../rules/counting.ts';
import { chosenLottery, priceToday, requireLotteries } from '../rules/find-lottery.ts';
import { GeneratorRun, WheelGuarantee } from './generator-run.entity.ts';
import { generateOnThread } from './generator-threads.ts';
import type { GeneratorTask } from './generator.worker.ts';
import { checkSeed, GameRecipe, prepareRecipe } from './recipe.ts';

const MOST_GAMES = 1000;
const LARGEST_POOL = 25;
const MOST_OUTCOMES = 200_000;

@InputType()
export class GenerateGamesInput extends GameRecipe {
  @Field(() => String)
  lottery!: string;

  @Field(() => Int, { ...nullable, description: `From 1, the default, to ${MOST_GAMES}.` })
  count?: number | null;

  @Field(() => String, { ...nullable, description: 'Any text. By default, a random one.' })
  seed?: string | null;
}

@InputType()
export class BuildWheelInput {
  @Field(() => String)
  lottery!: string;

  @Field(() => [Int], { description: `The pool: up to ${LARGEST_POOL} numbers.` })
  numbers!: number[];

  @Field(() => Int, { description: 'The hits that some game must have.' })
  hits!: number;

  @Field(() => Int, {
    ...nullable,
    description: 'When this many of the drawn numbers are in the pool. By default, all of them.',
  })
  drawn?: number | null;

  @Field(() => String, { ...nullable, description: 'For Timemania, while no results are stored.' })
  team?: string | null;
}

export async function generateGames(
  ctx: Context,
  input: GenerateGamesInput,
): Promise<Commit<GeneratorRun>> {
  const lottery = await chosenLottery(ctx, input.lottery);
  const count = validate(z.object({ count: integer(1, MOST_GAMES).nullish() }), input).count ?? 1;
  const recipe = await prepareRecipe(ctx, lottery, input, { count, seed: checkSeed(input.seed) });
  return run(ctx, { recipe }, null);
}

export async function buildWheel(
  ctx: Context,
  input: BuildWheelInput,
): Promise<Commit<GeneratorRun>> {
  const lottery = await chosenLottery(ctx, input.lottery);
  const picks = lottery.minPicks;
  if (lottery.kind === 'columns' || picks >= LARGEST_POOL)
    refuse('lottery', labProblems.noWheels());

  const pool = checkNumbers('numbers', input.numbers, lottery, [picks + 1, LARGEST_POOL]);
  const drawn = input.drawn ?? lottery.drawn;
  const { hits } = input;
  validate(z.object({ drawn: integer(1, lottery.drawn) }), { drawn });
  validate(z.object({ hits: integer(1, drawn) }), { hits });
  const verifiedOutcomes = Number(choose(pool.length, drawn));
  if (verifiedOutcomes > MOST_OUTCOMES) {
    refuse('numbers', labProblems.tooManyOutcomes({ ways: verifiedOutcomes, most: MOST_OUTCOMES }));
  }
  const coveredByOne = sum(
    range(hits, drawn).map((each) => Number(waysToHit(pool.length, picks, drawn, each))),
  );
  if (verifiedOutcomes / coveredByOne > MOST_GAMES)
    refuse('numbers', labProblems.wheelTooLarge({ most: MOST_GAMES }));

  const basics = { count: 1, seed: checkSeed(null) };
  const recipe = await prepareRecipe(ctx, lottery, { team: input.team }, basics);
  const wheel = {
    pool,
    terms: { poolSize: pool.length, picks, hits, drawn },
    mostTickets: MOST_GAMES,
  };
  return run(ctx, { recipe, wheel }, { numbers: pool, hits, drawn, verifiedOutcomes });
}

/** The thread works before the transaction, which only takes the quota and stores the games. */
async function run(
  ctx: Context,
  task: GeneratorTask,
  guarantee: WheelGuarantee | null,
): Promise<Commit<GeneratorRun>> {
  const { lottery, seed, count } = task.recipe;
  await requireLotteries(ctx);
  await requireQuota(ctx, 'gamesPerDay', count);
  const games = await generateOnThread(ctx, task);

  const priceCents = sum(games.map((bet) => priceToday(ctx, lottery, bet)));
  const generated = { ...newOwned(ctx), lottery: lottery.slug, seed, games, priceCents, guarantee };
  return async (tx) => {
    await takeQuota(tx, 'gamesPerDay', games.length);
    await tx.db.em.insert(GeneratorRun, generated);
    return generated;
  };
}
