import { Field, ID, InputType, Int } from 'type-graphql';
import { z } from 'zod';
import type { Transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import {
  findOwned,
  lockOwned,
  newOwned,
  updateOwned,
} from '../../../kernel/database/tenant-owned.ts';
import { KermesError } from '../../../kernel/errors.ts';
import { integer, says, validate } from '../../../kernel/validation.ts';
import { takeQuota } from '../../../platform/plans/quotas.ts';
import { checkSeed } from '../generator/recipe.ts';
import { labProblems } from '../problems/lab-problems.ts';
import { LotteryDraw } from '../results/draw.entity.ts';
import { within } from '../results/find-draws.ts';
import { refuse } from '../rules/bets.ts';
import { requireLotteries } from '../rules/find-lottery.ts';
import { LotteryGame } from '../wallets/game.entity.ts';
import { LabProject } from './project.entity.ts';
import { runSimulation } from './run-simulation.job.ts';
import { nextSimulationStatus, Simulation, SimulationKind } from './simulation.entity.ts';

const USUAL_DRAWS = 10_000;
const MOST_PAIRS = 10_000_000_000;

@InputType()
export class StartSimulationInput {
  @Field(() => ID)
  projectId!: string;

  @Field(() => SimulationKind, { ...nullable, description: 'By default, a back-test.' })
  kind?: SimulationKind | null;

  @Field(() => Int, { ...nullable, description: "A back-test's first contest." })
  fromContest?: number | null;

  @Field(() => Int, nullable)
  toContest?: number | null;

  @Field(() => Int, {
    ...nullable,
    description: `For Monte Carlo: up to 1,000,000; by default, ${USUAL_DRAWS}.`,
  })
  draws?: number | null;

  @Field(() => String, nullable)
  seed?: string | null;
}

export async function startSimulation(
  tx: Transaction,
  input: StartSimulationInput,
): Promise<Simulation> {
  await requireLotteries(tx);
  const project = await findOwned(tx, LabProject, input.projectId);
  const kind = input.kind ?? 'backtest';
  const draws = await (kind === 'backtest' ? countContests(tx, project, input) : checkDraws(input));
  const games = await countGamesOf(tx, project);
  if (games * draws > MOST_PAIRS) {
    refuse('draws', labProblems.tooManyDraws({ most: Math.floor(MOST_PAIRS / games), games }));
  }

  const simulation: Simulation = {
    ...newOwned(tx),
    projectId: project.id,
    kind,
    fromContest: input.fromContest ?? null,
    toContest: input.toContest ?? null,
    draws,
    seed: checkSeed(input.seed),
    status: 'queued',
    progress: 0,
    result: null,
    error: null,
  };
  await takeQuota(tx, 'simulationsPerDay', 1);
  await tx.db.em.insert(Simulation, simulation);
  await tx.jobs.enqueue(tx.db, runSimulation, [
    { tenantId: project.tenantId, simulationId: simulation.id },
  ]);
  return simulation;
}

function checkDraws(input: StartSimulationInput): number {
  const unused = z.null(says(labProblems.backtestOnly())).optional();
  const rules = z.object({
    draws: integer(1, 1_000_000).nullish(),
    fromContest: unused,
    toContest: unused,
  });
  return validate(rules, input).draws ?? USUAL_DRAWS;
}

async function countContests(
  tx: Transaction,
  { lottery }: LabProject,
  { fromContest, toContest, draws }: StartSimulationInput,
): Promise<number> {
  if (draws) refuse('draws', labProblems.monteCarloOnly());
  const { count } = await tx.db
    .kysely({ LotteryDraw })
    .selectFrom('LotteryDraw')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where(within(lottery, { from: fromContest, to: toContest }))
    .executeTakeFirstOrThrow();
  if (count > 0) return count;
  throw new KermesError(labProblems.noResults({ lottery }));
}

async function countGamesOf(
  tx: Transaction,
  { walletId, lottery, gameCount }: LabProject,
): Promise<number> {
  const count = gameCount ?? (await tx.db.em.count(LotteryGame, { walletId, lottery }));
  if (count > 0) return count;
  throw new KermesError(labProblems.emptyWallet({ lottery }));
}

/** A running one stops within a second. The quota is not given back. */
export async function cancelSimulation(tx: Transaction, id: string): Promise<Simulation> {
  const simulation = await lockOwned(tx, Simulation, id);
  const status = nextSimulationStatus(simulation.status, 'cancel');
  await updateOwned(tx, Simulation, [simulation], { status });
  return simulation;
}
