import { Entity, Index } from '@mikro-orm/decorators/legacy';
import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import type { Context } from '../../../kernel/context.ts';
import { Column, nullable } from '../../../kernel/database/columns.ts';
import { References } from '../../../kernel/database/references.ts';
import { TenantOwned } from '../../../kernel/database/tenant-owned.ts';
import { Computed } from '../../../kernel/graphql/computed.ts';
import type { Enum } from '../../../kernel/graphql/enums.ts';
import { defineEnum } from '../../../kernel/graphql/enums.ts';
import type { Subject } from '../../../kernel/mutations/change.ts';
import { readerFor } from '../../../kernel/reader-for.ts';
import { defineTransitions } from '../../../kernel/transitions.ts';
import { decodeProblem } from '../../../wording/problem.ts';
import { labProblems } from '../problems/lab-problems.ts';
import { LabProject } from './project.entity.ts';
import { SimulationResult } from './simulation-result.ts';

export const SimulationKind = defineEnum('SimulationKind', ['backtest', 'monte_carlo'], {
  description: 'A back-test replays stored results; Monte Carlo makes fair draws of its own.',
});
export type SimulationKind = Enum<typeof SimulationKind>;

export const SimulationStatus = defineEnum('SimulationStatus', [
  'queued',
  'running',
  'completed',
  'failed',
  'cancelled',
]);
export type SimulationStatus = Enum<typeof SimulationStatus>;

export const nextSimulationStatus = defineTransitions(
  labProblems.simulationState,
  SimulationStatus,
  {
    cancel: { from: ['queued', 'running', 'cancelled'], to: 'cancelled' },
  },
);

@Entity({ tableName: 'lottery_simulations' })
@Index({ properties: ['projectId', 'createdAt', 'id'] })
@ObjectType({ simpleResolvers: true })
export class Simulation extends TenantOwned {
  @Field(() => ID)
  @References(() => LabProject)
  projectId!: string;

  @Field(() => SimulationKind)
  @Column.oneOf(SimulationKind)
  kind!: SimulationKind;

  @Field(() => Int, nullable)
  @Column.integer(nullable)
  fromContest!: number | null;

  @Field(() => Int, nullable)
  @Column.integer(nullable)
  toContest!: number | null;

  @Field(() => Int)
  @Column.integer()
  draws!: number;

  @Field(() => String, { description: 'Of random play, and of the draws of Monte Carlo.' })
  @Column.text()
  seed!: string;

  @Field(() => SimulationStatus)
  @Column.oneOf(SimulationStatus)
  status!: SimulationStatus;

  @Field(() => Float, { description: 'From 0 to 1.' })
  @Column.double()
  progress!: number;

  @Field(() => SimulationResult, nullable)
  @Column.json(nullable)
  result!: SimulationResult | null;

  @Field(() => String, { ...nullable, description: 'Why it failed.' })
  @Computed(wordFailure)
  @Column.text(nullable)
  error!: string | null;
}

/** The column holds an encoded problem or, from Kermes 0.2.0, an English sentence. */
function wordFailure({ error }: Simulation, { catalog, language }: Context): string | null {
  const problem = error === null ? null : decodeProblem(error);
  return problem ? readerFor(catalog, language).message([problem]) : error;
}

export function aboutSimulation({ simulation }: { simulation: Simulation }): Subject {
  return { type: 'Simulation', id: simulation.id };
}
