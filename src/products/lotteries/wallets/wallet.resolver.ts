import {
  Arg,
  Args,
  Ctx,
  Field,
  FieldResolver,
  ID,
  InputType,
  Mutation,
  ObjectType,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { SameScope, Scope } from '../../../kernel/access/directives.ts';
import { present } from '../../../kernel/collections.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { ifGiven } from '../../../kernel/database/conditions.ts';
import { findOwned } from '../../../kernel/database/tenant-owned.ts';
import { Cents } from '../../../kernel/graphql/scalars.ts';
import { Change } from '../../../kernel/mutations/change.ts';
import {
  countedConnectionOf,
  NumberedPageArgs,
  Page,
} from '../../../kernel/pagination/connection.ts';
import { NEWEST_FIRST, paginate } from '../../../kernel/pagination/paginate.ts';
import { chosenLottery, findLottery, priceToday } from '../rules/find-lottery.ts';
import { walletsRead, walletsWrite } from '../scopes.ts';
import { CreateGameInput, GameDetails } from './game-input.ts';
import { aboutLotteryGame, LotteryGame } from './game.entity.ts';
import { createGames, deleteGame, updateGame } from './games.ts';
import { aboutWallet, Wallet } from './wallet.entity.ts';
import { createWallet, renameWallet } from './wallets.ts';

const WalletConnection = countedConnectionOf(Wallet);
const LotteryGameConnection = countedConnectionOf(LotteryGame);

@ObjectType()
class WalletPayload {
  @Field(() => Wallet)
  wallet!: Wallet;
}

@ObjectType()
class GamePayload {
  @Field(() => LotteryGame)
  game!: LotteryGame;
}

@InputType()
class GameFilter {
  @Field(() => ID, nullable)
  walletId?: string | null;

  @Field(() => String, nullable)
  lottery?: string | null;
}

@Resolver()
export class WalletResolver {
  @Query(() => WalletConnection, { description: 'Newest first.' })
  @Scope({ role: 'viewer', key: walletsRead })
  wallets(@Ctx() ctx: Context, @Args() page: NumberedPageArgs): Promise<Page<Wallet>> {
    return paginate(ctx, Wallet, page, { order: NEWEST_FIRST });
  }

  @Query(() => Wallet)
  @Scope({ role: 'viewer', key: walletsRead })
  wallet(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<Wallet> {
    return findOwned(ctx, Wallet, id);
  }

  @Mutation(() => WalletPayload)
  @Scope({ role: 'staff', key: walletsWrite })
  @Change({ subject: aboutWallet })
  async createWallet(@Ctx() tx: Transaction, @Arg('name') name: string): Promise<WalletPayload> {
    return { wallet: await createWallet(tx, name) };
  }

  @Mutation(() => WalletPayload)
  @Scope({ role: 'staff', key: walletsWrite })
  @Change({ subject: aboutWallet })
  async renameWallet(
    @Ctx() tx: Transaction,
    @Arg('id', () => ID) id: string,
    @Arg('name') name: string,
  ): Promise<WalletPayload> {
    return { wallet: await renameWallet(tx, id, name) };
  }
}

@Resolver(() => LotteryGame)
export class GameResolver {
  @Query(() => LotteryGameConnection, { description: 'Newest first.' })
  @Scope({ role: 'viewer', key: walletsRead })
  async games(
    @Ctx() ctx: Context,
    @Args() page: NumberedPageArgs,
    @Arg('filter', () => GameFilter, nullable) filter?: GameFilter | null,
  ): Promise<Page<LotteryGame>> {
    const wallet = filter?.walletId ? await findOwned(ctx, Wallet, filter.walletId) : null;
    const lottery = filter?.lottery ? await chosenLottery(ctx, filter.lottery) : null;
    return paginate(ctx, LotteryGame, page, {
      order: NEWEST_FIRST,
      filter,
      where: (game) => [
        ifGiven(wallet, ({ id }) => game('walletId', '=', id)),
        ifGiven(lottery, ({ slug }) => game('lottery', '=', slug)),
      ],
    });
  }

  @Query(() => LotteryGame)
  @Scope({ role: 'viewer', key: walletsRead })
  game(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<LotteryGame> {
    return findOwned(ctx, LotteryGame, id);
  }

  @FieldResolver(() => Cents, { description: 'What one contest of it costs today.' })
  @SameScope()
  async priceCents(@Ctx() ctx: Context, @Root() game: Readonly<LotteryGame>): Promise<number> {
    return priceToday(ctx, await findLottery(ctx, game.lottery), game);
  }

  @Mutation(() => GamePayload)
  @Scope({ role: 'staff', key: walletsWrite })
  @Change({ subject: aboutLotteryGame })
  async createGame(
    @Ctx() tx: Transaction,
    @Arg('input') input: CreateGameInput,
  ): Promise<GamePayload> {
    const { games } = await createGames(tx, input.walletId, input.lottery, [input]);
    return { game: present(games[0]) };
  }

  @Mutation(() => GamePayload, { description: 'A field that is left out keeps its value.' })
  @Scope({ role: 'staff', key: walletsWrite })
  @Change({ subject: aboutLotteryGame })
  async updateGame(
    @Ctx() tx: Transaction,
    @Arg('id', () => ID) id: string,
    @Arg('input') input: GameDetails,
  ): Promise<GamePayload> {
    return { game: await updateGame(tx, id, input) };
  }

  @Mutation(() => GamePayload)
  @Scope({ role: 'staff', key: walletsWrite })
  @Change({ subject: aboutLotteryGame })
  async deleteGame(@Ctx() tx: Transaction, @Arg('id', () => ID) id: string): Promise<GamePayload> {
    return { game: await deleteGame(tx, id) };
  }
}
