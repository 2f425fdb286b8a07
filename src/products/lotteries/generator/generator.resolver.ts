import { Arg, Ctx, Field, ID, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Context } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { findOwned } from '../../../kernel/database/tenant-owned.ts';
import { generatorWrite, walletsWrite } from '../scopes.ts';
import { LotteryGame } from '../wallets/game.entity.ts';
import { createGames } from '../wallets/games.ts';
import { GeneratorRun } from './generator-run.entity.ts';
import { buildWheel, BuildWheelInput, generateGames, GenerateGamesInput } from './run-generator.ts';

@ObjectType()
class GeneratorRunPayload {
  @Field(() => GeneratorRun)
  run!: GeneratorRun;
}

@ObjectType()
class GamesPayload {
  @Field(() => [LotteryGame])
  games!: LotteryGame[];
}

@Resolver()
export class GeneratorResolver {
  @Query(() => GeneratorRun)
  @Scope({ role: 'staff', key: generatorWrite })
  generatorRun(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<GeneratorRun> {
    return findOwned(ctx, GeneratorRun, id);
  }

  @Mutation(() => GeneratorRunPayload, {
    complexity: 10_000,
    description:
      'Distinct games, each as likely as any other that fits. No constraint improves the odds.',
  })
  @Scope({ role: 'staff', key: generatorWrite })
  async generateGames(
    @Ctx() ctx: Context,
    @Arg('input') input: GenerateGamesInput,
  ): Promise<GeneratorRunPayload> {
    return { run: await generateGames(ctx, input) };
  }

  @Mutation(() => GeneratorRunPayload, {
    complexity: 25_000,
    description: 'As few minimum bets as a search finds that keep a guarantee.',
  })
  @Scope({ role: 'staff', key: generatorWrite })
  async buildWheel(
    @Ctx() ctx: Context,
    @Arg('input') input: BuildWheelInput,
  ): Promise<GeneratorRunPayload> {
    return { run: await buildWheel(ctx, input) };
  }

  @Mutation(() => GamesPayload)
  @Scope({ role: 'staff', key: walletsWrite })
  async saveGeneratedGames(
    @Ctx() ctx: Context,
    @Arg('runId', () => ID) runId: string,
    @Arg('walletId', () => ID, { ...nullable, description: 'By default, the oldest wallet.' })
    walletId?: string | null,
  ): Promise<GamesPayload> {
    const { lottery, games } = await findOwned(ctx, GeneratorRun, runId);
    return { games: await createGames(ctx, walletId, lottery, games) };
  }
}
