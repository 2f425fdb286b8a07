import { DAY, fromNow } from '../../../src/kernel/clock.ts';
import { range } from '../../../src/kernel/collections.ts';
import type { Context } from '../../../src/kernel/context.ts';
import { insertRows } from '../../../src/kernel/database/rows.sql.ts';
import { LotteryDraw } from '../../../src/products/lotteries/results/draw.entity.ts';
import { checkShape } from '../../../src/products/lotteries/rules/bets.ts';
import { lotteryNamed } from '../../../src/products/lotteries/rules/lotteries.ts';
import { randomBet } from '../../../src/products/lotteries/rules/random-bets.ts';
import { Random } from '../../../src/products/lotteries/rules/random.ts';
import type { Timings } from '../../support/owner.ts';
import { Owner } from '../../support/owner.ts';
import type { Stage } from '../../support/stage.ts';

export const SLUG = 'lotofacil';
const DRAWS = 3000;
const CONTESTS_PLAYED = 24;

const lottery = lotteryNamed(SLUG);
const random = new Random('benchmark');

function randomNumbers(): number[] {
  return randomBet(lottery, checkShape(lottery, {}), [], random).numbers;
}

/** A made-up history. */
export function seedDraws(ctx: Context): Promise<void> {
  const draws = range(1, DRAWS).map((number) => {
    const date = fromNow(ctx.clock, (number - DRAWS) * DAY).slice(0, 10);
    return { lottery: SLUG, number, date, numbers: randomNumbers(), prizes: [], revision: 1 };
  });
  return insertRows(ctx, LotteryDraw, draws);
}

export function gamesFile(rows: number): string {
  const games = range(1, rows).map(() => [randomNumbers().join(' '), DRAWS - CONTESTS_PLAYED + 1]);
  return ['numbers,first contest', ...games].join('\n');
}

export async function importGames(owner: Owner, walletId: string, uploadId: string): Promise<void> {
  const input = `{ walletId: "${walletId}", lottery: "${SLUG}", uploadId: "${uploadId}", dryRun: false }`;
  const id = await owner.make('gameImport', `importGames(input: ${input})`);
  await owner.waitFor('gameImport', id, 'SUCCEEDED');
}

export async function timeWallet(stage: Stage, rows: number): Promise<Timings> {
  await seedDraws(stage.ctx);
  const owner = await Owner.on(stage);
  const walletId = await owner.make('wallet', 'createWallet(name: "Large")');
  const uploadId = await owner.upload(gamesFile(rows));
  await owner.time('Import games', () => importGames(owner, walletId, uploadId));

  await owner.time(`Report on ${CONTESTS_PLAYED} contests`, async () => {
    const id = await owner.make('report', `createWalletReport(walletId: "${walletId}")`);
    await owner.waitFor('walletReport', id, 'READY');
    const { url } = await owner.ask<{ url: string }>(
      `{ walletReport(id: "${id}") { url: downloadUrl } }`,
    );
    await owner.download(url, rows);
  });

  await owner.time(`Back-test on ${DRAWS.toLocaleString('en')} contests`, async () => {
    const project = `{ name: "Large", walletId: "${walletId}", lottery: "${SLUG}" }`;
    const projectId = await owner.make('project', `createLabProject(input: ${project})`);
    const input = `{ projectId: "${projectId}", kind: BACKTEST }`;
    const id = await owner.make('simulation', `startSimulation(input: ${input})`);
    await owner.waitFor('simulation', id, 'COMPLETED');
  });
  return owner.timingsWithMemory('the wallet');
}
