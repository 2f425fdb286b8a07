import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { chunks, present, range, sum } from '../../src/kernel/collections.ts';
import { transaction } from '../../src/kernel/context.ts';
import { findOwned } from '../../src/kernel/database/tenant-owned.ts';
import { createDemoKey } from '../../src/platform/demo/create-demo.ts';
import { prepareProject } from '../../src/products/lotteries/lab/create-project.ts';
import { Playthrough } from '../../src/products/lotteries/lab/playthrough.ts';
import { Simulation } from '../../src/products/lotteries/lab/simulation.entity.ts';
import {
  cancelSimulation,
  startSimulation,
} from '../../src/products/lotteries/lab/start-simulation.ts';
import type { Bet } from '../../src/products/lotteries/rules/bets.ts';
import { checkShape } from '../../src/products/lotteries/rules/bets.ts';
import { lotteryNamed } from '../../src/products/lotteries/rules/lotteries.ts';
import { randomBet, randomDrawing } from '../../src/products/lotteries/rules/random-bets.ts';
import { Random } from '../../src/products/lotteries/rules/random.ts';
import type { Drawing } from '../../src/products/lotteries/rules/scoring.ts';
import { Scorer } from '../../src/products/lotteries/rules/scoring.ts';
import type { Tier } from '../../src/products/lotteries/rules/tiers.ts';
import { lotteryApi } from '../../src/products/lotteries/surface.ts';
import type { Result, Suite } from '../support/compare.ts';
import { compare, figure, inTurn, memoryResult, percentile } from '../support/compare.ts';
import { latencies } from '../support/load.ts';
import { onStage } from '../support/stage.ts';

const DRAWS = 3000;
const LATENCY_SECONDS = 3;

/** How many minimum bets have each tier's hits, the plain way. */
function countWithSets(bets: Bet[], drawings: Drawing[], tiers: Tier[]): number[] {
  const byHits = range(0, 31).fill(0);
  for (const drawing of drawings) {
    const drawn = new Set(drawing.numbers);
    for (const { numbers } of bets) {
      let hits = 0;
      for (const number of numbers) if (drawn.has(number)) hits++;
      byHits[hits] = (byHits[hits] ?? 0) + 1;
    }
  }
  return tiers.map(({ hits }) => present(byHits[present(hits)]));
}

function countWithKermes(bets: Bet[], drawings: Drawing[], scorer: Scorer): number[] {
  const prizes = new Playthrough(scorer, bets).prizesIn(drawings);
  return scorer.tiers.map((_, tier) => sum(prizes.map((won) => present(won[tier]))));
}

/** Both on this thread, from the same lists of numbers. */
export const backtest: Suite = async (_cluster, { rounds, scale }) => {
  const results: Result[] = [];
  for (const lottery of ['mega-sena', 'lotofacil'].map(lotteryNamed)) {
    const random = new Random('benchmark');
    const bets = range(1, 100_000 * scale).map(() =>
      randomBet(lottery, checkShape(lottery, {}), [], random),
    );
    const drawings = range(1, DRAWS).map(() => randomDrawing(lottery, [], random));
    const scorer = new Scorer(lottery, []);

    const timed = (count: () => number[], draws: number): [counts: number[], rate: number] => {
      const started = performance.now();
      const counts = count();
      return [counts, (bets.length * draws) / ((performance.now() - started) * 1000)];
    };
    // The plain loop needs a minute for all the draws, so each round gives it the next twentieth.
    const parts = [...chunks(drawings, DRAWS / 20)];
    let round = 0;

    const work = `${lottery.name}: ${bets.length.toLocaleString('en')} games on ${DRAWS.toLocaleString('en')} draws`;
    results.push(
      await compare({ work, unit: 'million checks/s' }, rounds, {
        Kermes: () =>
          Promise.resolve(timed(() => countWithKermes(bets, drawings, scorer), DRAWS)[1]),
        'Set loop'() {
          const part = present(parts[round++ % parts.length]);
          const [counts, rate] = timed(() => countWithSets(bets, part, scorer.tiers), part.length);
          assert.deepEqual(countWithKermes(bets, part, scorer), counts);
          return Promise.resolve(rate);
        },
      }),
    );
  }
  return results;
};

/** One client's requests, one after another, with a simulation in the same process and without. */
export const simulationLatency: Suite = (cluster, { rounds }) =>
  onStage(cluster, async ({ ctx, ...stage }) => {
    const key = await transaction(ctx, (tx) => createDemoKey(tx, lotteryApi));
    const headers = { authorization: `Bearer ${key}` };
    const saveProject = await prepareProject(ctx, {
      name: 'Large',
      lottery: 'lotofacil',
      gameCount: 100_000,
    });
    const project = await transaction(ctx, saveProject);
    const kermes = await stage.startKermes();
    const request = { method: 'GET', path: '/api/v1/lab/projects', headers };
    const measure = (): Promise<number[]> =>
      latencies(kermes.url, request, { seconds: LATENCY_SECONDS });

    async function whileSimulating(): Promise<number[]> {
      const { id } = await transaction(ctx, (tx) =>
        startSimulation(tx, {
          projectId: project.id,
          kind: 'monte_carlo',
          draws: 100_000,
        }),
      );
      while ((await findOwned(ctx, Simulation, id)).status === 'queued') await sleep(10);
      const measured = await measure();
      await transaction(ctx, (tx) => cancelSimulation(tx, id)); // It throws if the simulation had ended.
      await sleep(1000);
      return measured;
    }

    await measure();
    const samples = await inTurn(rounds, { 'With a simulation': whileSimulating, Idle: measure });
    return [
      ...[0.5, 0.99].map((share) => ({
        work: `API latency, p${share * 100}`,
        unit: 'ms',
        figures: samples.map(([name, runs]) =>
          figure(
            name,
            runs.map((run) => percentile(run, share)),
          ),
        ),
      })),
      memoryResult('Server memory after the simulations', kermes),
    ];
  });
