import {
  Arg,
  Ctx,
  Field,
  ID,
  InputType,
  Mutation,
  ObjectType,
  Query,
  Resolver,
} from 'type-graphql';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Context } from '../../../kernel/context.ts';
import { transaction } from '../../../kernel/context.ts';
import { findOwned } from '../../../kernel/database/tenant-owned.ts';
import { UploadPayload } from '../../../platform/files/upload.resolver.ts';
import { createUpload } from '../../../platform/files/uploads.ts';
import { startImport } from '../../../platform/imports/define-import.ts';
import { ImportInput } from '../../../platform/imports/import-run.ts';
import { chosenLottery, requireLotteries } from '../rules/find-lottery.ts';
import { walletsWrite } from '../scopes.ts';
import { Wallet } from '../wallets/wallet.entity.ts';
import { GameImport } from './game-import.entity.ts';
import { runGameImport } from './import-games.job.ts';

@InputType()
class ImportGamesInput extends ImportInput {
  @Field(() => ID)
  walletId!: string;

  @Field(() => String, { description: 'The slug of the lottery that every row plays.' })
  lottery!: string;
}

@ObjectType()
class GameImportPayload {
  @Field(() => GameImport)
  gameImport!: GameImport;
}

@Resolver()
export class GameImportResolver {
  @Query(() => GameImport)
  @Scope({ role: 'staff', key: walletsWrite })
  gameImport(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<GameImport> {
    return findOwned(ctx, GameImport, id);
  }

  @Mutation(() => UploadPayload, { description: 'The same as `createUpload`, and open to keys.' })
  @Scope({ role: 'staff', key: walletsWrite })
  createGamesUpload(@Ctx() ctx: Context): Promise<UploadPayload> {
    return createUpload(ctx);
  }

  @Mutation(() => GameImportPayload, { description: 'Starts importing games: all or nothing.' })
  @Scope({ role: 'staff', key: walletsWrite })
  importGames(
    @Ctx() ctx: Context,
    @Arg('input') input: ImportGamesInput,
  ): Promise<GameImportPayload> {
    return transaction(ctx, async (tx) => {
      await requireLotteries(tx);
      const wallet = await findOwned(tx, Wallet, input.walletId);
      const { slug } = await chosenLottery(tx, input.lottery);
      const particulars = { walletId: wallet.id, lottery: slug, gameCount: null };
      return { gameImport: await startImport(tx, runGameImport, input, particulars) };
    });
  }
}
