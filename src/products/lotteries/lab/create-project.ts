import { Field, ID, InputType, Int } from 'type-graphql';
import { z } from 'zod';
import { present } from '../../../kernel/collections.ts';
import type { Context } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { findOwned, newOwned } from '../../../kernel/database/tenant-owned.ts';
import type { Commit } from '../../../kernel/mutations/change.ts';
import { integer, line, validate } from '../../../kernel/validation.ts';
import type { Recipe } from '../generator/generate-bets.ts';
import { generateOnThread } from '../generator/generator-threads.ts';
import { checkSeed, GameRecipe, prepareRecipe } from '../generator/recipe.ts';
import { labProblems } from '../problems/lab-problems.ts';
import { refuse } from '../rules/bets.ts';
import { chosenLottery, findLottery, requireLotteries } from '../rules/find-lottery.ts';
import { Wallet } from '../wallets/wallet.entity.ts';
import { MAX_GAMES_IN_WALLET } from '../wallets/wallets.ts';
import { LabProject } from './project.entity.ts';

const USUAL_GAME_COUNT = 100;

@InputType()
export class CreateLabProjectInput {
  @Field(() => String)
  name!: string;

  @Field(() => String)
  lottery!: string;

  @Field(() => ID, { ...nullable, description: 'Without it, the games are generated.' })
  walletId?: string | null;

  @Field(() => Int, { ...nullable, description: `Up to 100,000; by default, ${USUAL_GAME_COUNT}.` })
  gameCount?: number | null;

  @Field(() => GameRecipe, nullable)
  recipe?: GameRecipe | null;

  @Field(() => String, nullable)
  seed?: string | null;
}

const rules = z.object({ name: line(120), gameCount: integer(1, MAX_GAMES_IN_WALLET).nullish() });

export async function prepareProject(
  ctx: Context,
  input: CreateLabProjectInput,
): Promise<Commit<LabProject>> {
  const { name, gameCount } = validate(rules, input);
  await requireLotteries(ctx);
  const wallet = input.walletId ? await findOwned(ctx, Wallet, input.walletId) : null;
  const lottery = await chosenLottery(ctx, input.lottery);
  if (wallet && (gameCount ?? input.recipe)) refuse('walletId', labProblems.walletOrRecipe());

  const project: LabProject = {
    ...newOwned(ctx),
    name,
    lottery: lottery.slug,
    walletId: wallet?.id ?? null,
    gameCount: wallet ? null : (gameCount ?? USUAL_GAME_COUNT),
    recipe: wallet ? null : { ...input.recipe },
    seed: checkSeed(input.seed),
  };
  // One trial game shows constraints that cannot be met now, and not in a failed simulation.
  if (!wallet)
    await generateOnThread(ctx, { recipe: { ...(await recipeOf(ctx, project)), count: 1 } });
  return async (tx) => {
    await tx.db.em.insert(LabProject, project);
    return project;
  };
}

export async function recipeOf(ctx: Context, project: LabProject): Promise<Recipe> {
  const lottery = await findLottery(ctx, project.lottery);
  const basics = { count: present(project.gameCount), seed: project.seed };
  return prepareRecipe(ctx, lottery, present(project.recipe), basics);
}
