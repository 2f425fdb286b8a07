import { withoutUndefined } from '../../../kernel/collections.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import type { Conditions } from '../../../kernel/database/conditions.ts';
import { insertRows } from '../../../kernel/database/rows.sql.ts';
import { lockOwned, newOwned, updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { inBatches, OLDEST_FIRST } from '../../../kernel/pagination/paginate.ts';
import { mapInSlices } from '../../../kernel/threads/slices.ts';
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
  const games = await mapInSlices(fields, (game) => ({
    ...newOwned(tx),
    walletId: wallet.id,
    ...game,
  }));
  await insertRows(tx, LotteryGame, games);
  return games;
}

export async function createGames(
  tx: Transaction,
  walletId: string | null | undefined,
  slug: string,
  inputs: GameDetails[],
): Promise<{ wallet: Wallet; games: LotteryGame[] }> {
  await requireLotteries(tx);
  const wallet = await lockWallet(tx, walletId);
  const lottery = await chosenLottery(tx, slug);
  const next = await nextContest(tx, lottery);
  const games = await addGames(
    tx,
    wallet,
    inputs.map((input) => checkGame(lottery, input, next)),
  );
  return { wallet, games };
}

export async function updateGame(
  tx: Transaction,
  id: string,
  input: GameDetails,
): Promise<LotteryGame> {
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
}

export async function deleteGame(tx: Transaction, id: string): Promise<LotteryGame> {
  const game = await lockOwned(tx, LotteryGame, id);
  await countGames(tx, await lockWallet(tx, game.walletId), -1);
  await tx.db.em.nativeDelete(LotteryGame, { id: game.id });
  return game;
}

/** The tenant's games, oldest first. */
export function gamesInBatches(
  ctx: Context,
  where: Conditions<LotteryGame>,
): AsyncGenerator<LotteryGame[]> {
  return inBatches(ctx, LotteryGame, { order: OLDEST_FIRST, where });
}

export function playsIn({ lottery, number }: LotteryDraw): Conditions<LotteryGame> {
  return (game) => [
    game('lottery', '=', lottery),
    game('firstContest', '<=', number),
    game('lastContest', 'is', null).or('lastContest', '>=', number),
  ];
}

export function inWallet(walletId: string, slug: string): Conditions<LotteryGame> {
  return (game) => [game('walletId', '=', walletId), game('lottery', '=', slug)];
}
