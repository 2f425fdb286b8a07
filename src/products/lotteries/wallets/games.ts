import { withoutUndefined } from '../../../kernel/collections.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { tenantOf, transaction } from '../../../kernel/context.ts';
import { retryOnConflict } from '../../../kernel/database/database-errors.ts';
import type { Sql } from '../../../kernel/database/sql.ts';
import { sql } from '../../../kernel/database/sql.ts';
import { lockOwned, newOwned, updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { EXPORT_BATCH_SIZE, oldestFirst } from '../../../platform/exports/batches.ts';
import { LotteryDraw } from '../results/draw.entity.ts';
import { drawOrNull } from '../results/find-draws.ts';
import { chosenLottery, findLottery, requireLotteries } from '../rules/find-lottery.ts';
import type { Lottery } from '../rules/lotteries.ts';
import type { GameFields } from './game-input.ts';
import { checkGame, GameDetails } from './game-input.ts';
import { LotteryGame } from './game.entity.ts';
import { Wallet } from './wallet.entity.ts';
import { countGames, lockWallet } from './wallets.ts';

export async function nextContest(ctx: Context, { slug }: Lottery): Promise<number> {
  return ((await drawOrNull(ctx, slug))?.number ?? 0) + 1;
}

/** The wallet must be locked. */
export async function addGames(
  tx: Transaction,
  wallet: Wallet,
  fields: GameFields[],
): Promise<LotteryGame[]> {
  await countGames(tx, wallet, fields.length);
  const games = fields.map((game) => ({ ...newOwned(tx), walletId: wallet.id, ...game }));
  await tx.db.insert(LotteryGame, games);
  return games;
}

export function createGames(
  ctx: Context,
  walletId: string | null | undefined,
  slug: string,
  inputs: GameDetails[],
): Promise<LotteryGame[]> {
  return transaction(ctx, async (tx) => {
    await requireLotteries(tx);
    const wallet = await lockWallet(tx, walletId);
    const lottery = await chosenLottery(tx, slug);
    const next = await nextContest(tx, lottery);
    return addGames(
      tx,
      wallet,
      inputs.map((input) => checkGame(lottery, input, next)),
    );
  });
}

export function updateGame(ctx: Context, id: string, input: GameDetails): Promise<LotteryGame> {
  // Two games that swap wallets at once can deadlock.
  return retryOnConflict(() =>
    transaction(ctx, async (tx) => {
      const game = await lockOwned(tx, LotteryGame, id);
      const lottery = await findLottery(tx, game.lottery);
      // New numbers replace Super Sete's columns, which would otherwise take precedence.
      const columns = input.numbers ? null : game.columns;
      const merged = { ...game, columns, ...withoutUndefined(input) };
      const fields = checkGame(lottery, merged, game.firstContest);

      const walletId = input.walletId ?? game.walletId;
      if (walletId !== game.walletId) {
        await countGames(tx, await lockWallet(tx, game.walletId), -1);
        await countGames(tx, await lockWallet(tx, walletId), +1);
      }
      await updateOwned(tx, LotteryGame, [game], { ...fields, walletId });
      return game;
    }),
  );
}

export function deleteGame(ctx: Context, id: string): Promise<LotteryGame> {
  return transaction(ctx, async (tx) => {
    const game = await lockOwned(tx, LotteryGame, id);
    await countGames(tx, await lockWallet(tx, game.walletId), -1);
    await tx.db.query(sql`delete from lottery_games where id = ${game.id}`);
    return game;
  });
}

export function playsIn({ lottery, number }: LotteryDraw): Sql {
  return sql`and lottery = ${lottery} and ${number} between first_contest and coalesce(last_contest, ${number})`;
}

/** The tenant's games, oldest first. `conditions` start with `and`. */
export async function* gamesInBatches(
  ctx: Context,
  conditions: Sql,
): AsyncGenerator<LotteryGame[]> {
  let last: LotteryGame | undefined;
  do {
    const games = await ctx.db.select(
      LotteryGame,
      sql`where tenant_id = ${tenantOf(ctx)} ${conditions} ${oldestFirst(last)}`,
    );
    if (games.length > 0) yield games;
    last = games[EXPORT_BATCH_SIZE - 1];
  } while (last);
}

export function inWallet(walletId: string, slug: string): Sql {
  return sql`and wallet_id = ${walletId} and lottery = ${slug}`;
}
