import { Arg, Ctx, Field, ID, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { findOwned } from '../../../kernel/database/tenant-owned.ts';
import type { Commit } from '../../../kernel/mutations/change.ts';
import { Change, PreparedChange } from '../../../kernel/mutations/change.ts';
import { generatorWrite, walletsWrite } from '../scopes.ts';
import { LotteryGame } from '../wallets/game.entity.ts';
import { createGames } from '../wallets/games.ts';
import { aboutWallet, Wallet } from '../wallets/wallet.entity.ts';
import { aboutGeneratorRun, GeneratorRun } from './generator-run.entity.ts';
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
  @PreparedChange({ subject: aboutGeneratorRun })
  async generateGames(
    @Ctx() ctx: Context,
    @Arg('input') input: GenerateGamesInput,
  ): Promise<Commit<GeneratorRunPayload>> {
    const save = await generateGames(ctx, input);
    return async (tx) => ({ run: await save(tx) });
  }

  @Mutation(() => GeneratorRunPayload, {
    complexity: 25_000,
    description: 'As few minimum bets as a search finds that keep a guarantee.',
  })
  @Scope({ role: 'staff', key: generatorWrite })
  @PreparedChange({ subject: aboutGeneratorRun })
  async buildWheel(
    @Ctx() ctx: Context,
    @Arg('input') input: BuildWheelInput,
  ): Promise<Commit<GeneratorRunPayload>> {
    const save = await buildWheel(ctx, input);
    return async (tx) => ({ run: await save(tx) });
  }

  @Mutation(() => GamesPayload)
  @Scope({ role: 'staff', key: walletsWrite })
  @Change({ subject: aboutWallet })
  async saveGeneratedGames(
    @Ctx() tx: Transaction,
    @Arg('runId', () => ID) runId: string,
    @Arg('walletId', () => ID, { ...nullable, description: 'By default, the oldest wallet.' })
    walletId?: string | null,
  ): Promise<GamesPayload & { wallet: Wallet }> {
    const run = await findOwned(tx, GeneratorRun, runId);
    return createGames(tx, walletId, run.lottery, run.games);
  }
}
