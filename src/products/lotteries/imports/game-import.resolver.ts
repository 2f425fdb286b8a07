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
import type { Context, Transaction } from '../../../kernel/context.ts';
import { findOwned } from '../../../kernel/database/tenant-owned.ts';
import type { Commit } from '../../../kernel/mutations/change.ts';
import { Change, PreparedChange } from '../../../kernel/mutations/change.ts';
import { UploadPayload } from '../../../platform/files/upload.resolver.ts';
import { createUpload } from '../../../platform/files/uploads.ts';
import { startImport } from '../../../platform/imports/define-import.ts';
import { ImportInput } from '../../../platform/imports/import-run.ts';
import { chosenLottery, requireLotteries } from '../rules/find-lottery.ts';
import { walletsWrite } from '../scopes.ts';
import { Wallet } from '../wallets/wallet.entity.ts';
import { aboutGameImport, GameImport } from './game-import.entity.ts';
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
  @PreparedChange({ subject: ({ id }: UploadPayload) => ({ type: 'Upload', id }) })
  async createGamesUpload(@Ctx() ctx: Context): Promise<Commit<UploadPayload>> {
    const upload = await createUpload(ctx);
    return () => Promise.resolve(upload);
  }

  @Mutation(() => GameImportPayload, { description: 'Starts importing games: all or nothing.' })
  @Scope({ role: 'staff', key: walletsWrite })
  @Change({ subject: aboutGameImport })
  async importGames(
    @Ctx() tx: Transaction,
    @Arg('input') input: ImportGamesInput,
  ): Promise<GameImportPayload & { wallet: Wallet }> {
    await requireLotteries(tx);
    const wallet = await findOwned(tx, Wallet, input.walletId);
    const { slug } = await chosenLottery(tx, input.lottery);
    const particulars = { walletId: wallet.id, lottery: slug, gameCount: null };
    return { gameImport: await startImport(tx, runGameImport, input, particulars), wallet };
  }
}
