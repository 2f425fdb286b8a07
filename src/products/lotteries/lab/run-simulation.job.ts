import { setTimeout as sleep } from 'node:timers/promises';
import { present } from '../../../kernel/collections.ts';
import type { Context } from '../../../kernel/context.ts';
import { systemContext, transaction } from '../../../kernel/context.ts';
import { isDatabaseUnreachable } from '../../../kernel/database/database-errors.ts';
import { findOwned } from '../../../kernel/database/tenant-owned.ts';
import { KermesError } from '../../../kernel/errors.ts';
import { toPublicError } from '../../../kernel/failures.ts';
import { defineJob } from '../../../kernel/jobs/job.ts';
import { threadPool } from '../../../kernel/threads/thread-pool.ts';
import { fact, recordEvents } from '../../../platform/events/record-events.ts';
import { platformProblems } from '../../../platform/problems/platform-problems.ts';
import { encodeProblem } from '../../../wording/problem.ts';
import { simulationCompleted } from '../events.ts';
import { labProblems } from '../problems/lab-problems.ts';
import { resultsAsJson } from '../results/find-draws.ts';
import type { Bet } from '../rules/bets.ts';
import { caixaToday, findLottery } from '../rules/find-lottery.ts';
import { gamesInBatches, inWallet } from '../wallets/games.ts';
import { recipeOf } from './create-project.ts';
import { LabProject } from './project.entity.ts';
import type { SimulationTask } from './simulate.ts';
import { SimulationResult } from './simulation-result.ts';
import { Simulation } from './simulation.entity.ts';

const PROGRESS_INTERVAL_MS = 300;
const BET_PARTS: (keyof Bet)[] = ['numbers', 'columns', 'clovers', 'month', 'team', 'mirror'];

const onThread = threadPool<SimulationTask, SimulationResult>(
  new URL('./simulation.worker.js', import.meta.url),
  { threads: 2, memoryMb: 192 },
);

export const runSimulation = defineJob<{ tenantId: string; simulationId: string }>({
  name: 'run-simulation',
  concurrency: 2,
  queue: { retryLimit: 5, retryDelay: 5, expireInSeconds: 3600, heartbeatSeconds: 30 },
  async run({ services }, jobs) {
    for (const { tenantId, simulationId } of jobs) {
      const ctx = systemContext(services, tenantId);
      const simulation = await findOwned(ctx, Simulation, simulationId);
      if (!(await advance(ctx, simulation, { status: 'running', progress: 0 }))) continue;

      await runAndRecord(ctx, simulation).catch(async (error: unknown) => {
        if (isDatabaseUnreachable(error)) throw error; // The job is tried again.
        const [problem] = toPublicError(error, ctx.log, null).problems;
        await advance(ctx, simulation, {
          status: 'failed',
          error: encodeProblem(present(problem)),
        });
      });
    }
  },
  async giveUp({ services }, { tenantId, simulationId: id }) {
    const error = encodeProblem(platformProblems.interrupted());
    await advance(systemContext(services, tenantId), { id }, { status: 'failed', error });
  },
});

/** Returns false, and changes nothing, once it has been cancelled or another worker has ended it. */
async function advance(
  ctx: Context,
  { id }: Pick<Simulation, 'id'>,
  changes: Partial<Simulation>,
): Promise<boolean> {
  const changed = await ctx.db.em.nativeUpdate(
    Simulation,
    { id, status: { $in: ['queued', 'running'] } },
    changes,
  );
  return changed > 0;
}

async function runAndRecord(ctx: Context, simulation: Simulation): Promise<void> {
  const task = await taskOf(ctx, simulation);
  const cancellation = new AbortController();
  const running = onThread(task, cancellation.signal);
  const ended = running.then(
    () => true,
    () => true,
  );
  try {
    while (!(await Promise.race([ended, sleep(PROGRESS_INTERVAL_MS, false)]))) {
      if (!(await advance(ctx, simulation, { progress: task.progress[0] }))) return;
    }
  } finally {
    cancellation.abort();
  }

  const result = await running;
  await transaction(ctx, async (tx) => {
    if (!(await advance(tx, simulation, { status: 'completed', progress: 1, result }))) return;
    const { id: simulationId, projectId } = simulation;
    await recordEvents(tx, [fact(simulationCompleted, { simulationId, projectId })]);
  });
}

async function savedBets(ctx: Context, walletId: string, slug: string): Promise<string[]> {
  const batches: string[] = [];
  for await (const games of gamesInBatches(ctx, inWallet(walletId, slug))) {
    batches.push(JSON.stringify(games, BET_PARTS));
  }
  if (batches.length > 0) return batches;
  throw new KermesError(labProblems.emptyWallet({ lottery: slug }));
}

async function taskOf(ctx: Context, simulation: Simulation): Promise<SimulationTask> {
  const project = await findOwned(ctx, LabProject, simulation.projectId);
  const { lottery: slug, walletId } = project;
  const games = walletId ? await savedBets(ctx, walletId, slug) : await recipeOf(ctx, project);
  return {
    lottery: await findLottery(ctx, slug),
    seed: simulation.seed,
    today: caixaToday(ctx),
    games,
    resultsJson: await resultsAsJson(ctx, slug, {
      from: simulation.fromContest,
      to: simulation.toContest,
    }),
    draws: simulation.kind === 'monte_carlo' ? simulation.draws : null,
    progress: new Float64Array(new SharedArrayBuffer(Float64Array.BYTES_PER_ELEMENT)),
  };
}
