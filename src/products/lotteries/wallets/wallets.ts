import { z } from 'zod';
import type { Transaction } from '../../../kernel/context.ts';
import { tenantOf } from '../../../kernel/context.ts';
import { lockName } from '../../../kernel/database/rows.sql.ts';
import { lockOwned, newOwned, updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { KermesError } from '../../../kernel/errors.ts';
import { line, validate } from '../../../kernel/validation.ts';
import { betProblems } from '../problems/bet-problems.ts';
import { requireLotteries } from '../rules/find-lottery.ts';
import { Wallet } from './wallet.entity.ts';

export const MAX_GAMES_IN_WALLET = 100_000;
const rules = z.object({ name: line(120) });

export async function createWallet(tx: Transaction, name: string): Promise<Wallet> {
  const given = validate(rules, { name });
  await requireLotteries(tx);
  const wallet = { ...newOwned(tx), ...given, gameCount: 0 };
  await tx.db.em.insert(Wallet, wallet);
  return wallet;
}

export async function renameWallet(tx: Transaction, id: string, name: string): Promise<Wallet> {
  const wallet = await lockOwned(tx, Wallet, id);
  await updateOwned(tx, Wallet, [wallet], validate(rules, { name }));
  return wallet;
}

/** Without an id, the oldest wallet, which is created if there is none. */
export async function lockWallet(tx: Transaction, id: string | null | undefined): Promise<Wallet> {
  if (typeof id === 'string') return lockOwned(tx, Wallet, id);
  await lockName(tx, `first wallet ${tenantOf(tx)}`);
  const oldest = await tx.db
    .kysely({ Wallet })
    .selectFrom('Wallet')
    .selectAll()
    .where('tenantId', '=', tenantOf(tx))
    .orderBy('createdAt')
    .orderBy('id')
    .limit(1)
    .forNoKeyUpdate()
    .executeTakeFirst();
  return oldest ?? createWallet(tx, 'Principal');
}

export function requireRoomIn({ gameCount }: Wallet, more: number): void {
  if (gameCount + more <= MAX_GAMES_IN_WALLET) return;
  throw new KermesError(betProblems.walletFull({ most: MAX_GAMES_IN_WALLET, games: gameCount }));
}

/** The wallet must be locked. */
export async function countGames(tx: Transaction, wallet: Wallet, change: number): Promise<void> {
  requireRoomIn(wallet, change);
  await updateOwned(tx, Wallet, [wallet], { gameCount: wallet.gameCount + change });
}
