import { range } from '../../kernel/collections.ts';
import type { Transaction } from '../../kernel/context.ts';
import { createDemoKey } from '../../platform/demo/create-demo.ts';
import { checkShape } from './rules/bets.ts';
import { findLottery } from './rules/find-lottery.ts';
import { randomBet } from './rules/random-bets.ts';
import { Random } from './rules/random.ts';
import { lotteryApi } from './surface.ts';
import { createGames } from './wallets/games.ts';
import { createWallet } from './wallets/wallets.ts';

export async function seedDemo(tx: Transaction): Promise<{ lottery_api_key: string }> {
  return { lottery_api_key: await createDemoKey(tx, lotteryApi) };
}

/** No results: those are shared by all tenants, and only official ones belong there. */
export async function seedHistory(tx: Transaction): Promise<void> {
  const wallet = await createWallet(tx, 'Bolão da kermés');
  const random = new Random(wallet.id);
  for (const slug of ['mega-sena', 'lotofacil']) {
    const lottery = await findLottery(tx, slug);
    const bets = range(1, 4).map(() => randomBet(lottery, checkShape(lottery, {}), [], random));
    await createGames(tx, wallet.id, slug, bets);
  }
}
