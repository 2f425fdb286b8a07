import { DAY, fromNow } from '../../../src/kernel/clock.ts';
import { range } from '../../../src/kernel/collections.ts';
import { LotteryDraw } from '../../../src/products/lotteries/results/draw.entity.ts';
import { checkShape } from '../../../src/products/lotteries/rules/bets.ts';
import { findLottery } from '../../../src/products/lotteries/rules/find-lottery.ts';
import { randomBet } from '../../../src/products/lotteries/rules/random-bets.ts';
import { Random } from '../../../src/products/lotteries/rules/random.ts';
import type { Timings } from '../../support/owner.ts';
import { Owner } from '../../support/owner.ts';
import type { Stage } from '../../support/stage.ts';

const SLUG = 'lotofacil';
const DRAWS = 3000;
const CONTESTS_PLAYED = 24;

/** A wallet of Lotofácil games, on a made-up history. */
export async function timeWallet(stage: Stage, rows: number): Promise<Timings> {
  const { ctx } = stage;
  const lottery = await findLottery(ctx, SLUG);
  const random = new Random('benchmark');
  const pick = (): number[] => randomBet(lottery, checkShape(lottery, {}), [], random).numbers;
  const draws = range(1, DRAWS).map((number) => {
    const date = fromNow(ctx.clock, (number - DRAWS) * DAY).slice(0, 10);
    return { lottery: SLUG, number, date, numbers: pick(), prizes: [], revision: 1 };
  });
  await ctx.db.insert(LotteryDraw, draws);

  const owner = await Owner.on(stage);
  const walletId = await owner.make('wallet', 'createWallet(name: "Large")');
  const inWallet = `walletId: "${walletId}", lottery: "${SLUG}"`;
  const games = range(1, rows).map(() => [pick().join(' '), DRAWS - CONTESTS_PLAYED + 1]);
  const uploadId = await owner.upload(['numbers,first contest', ...games].join('\n'));

  await owner.time('Import games', async () => {
    const input = `{ ${inWallet}, uploadId: "${uploadId}", dryRun: false }`;
    const id = await owner.make('gameImport', `importGames(input: ${input})`);
    await owner.waitFor('gameImport', id, 'SUCCEEDED');
  });

  await owner.time(`Report on ${CONTESTS_PLAYED} contests`, async () => {
    const id = await owner.make('report', `createWalletReport(walletId: "${walletId}")`);
    await owner.waitFor('walletReport', id, 'READY');
    const { url } = await owner.ask<{ url: string }>(
      `{ walletReport(id: "${id}") { url: downloadUrl } }`,
    );
    await owner.download(url, rows);
  });

  await owner.time(`Back-test on ${DRAWS.toLocaleString('en')} contests`, async () => {
    const project = `{ name: "Large", ${inWallet} }`;
    const projectId = await owner.make('project', `createLabProject(input: ${project})`);
    const input = `{ projectId: "${projectId}", kind: BACKTEST }`;
    const id = await owner.make('simulation', `startSimulation(input: ${input})`);
    await owner.waitFor('simulation', id, 'COMPLETED');
  });
  return owner.timingsWithMemory('the wallet');
}
