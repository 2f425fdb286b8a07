import { Arg, Args, Ctx, Field, ID, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Context } from '../../../kernel/context.ts';
import { sql } from '../../../kernel/database/sql.ts';
import { findOwned } from '../../../kernel/database/tenant-owned.ts';
import {
  countedConnectionOf,
  NumberedPageArgs,
  Page,
} from '../../../kernel/pagination/connection.ts';
import { paginateOwned } from '../../../kernel/pagination/keyset.ts';
import { simulationsWrite } from '../scopes.ts';
import { CreateLabProjectInput, createProject } from './create-project.ts';
import { LabProject } from './project.entity.ts';
import { Simulation } from './simulation.entity.ts';
import { cancelSimulation, startSimulation, StartSimulationInput } from './start-simulation.ts';

const LabProjectConnection = countedConnectionOf(LabProject);
const SimulationConnection = countedConnectionOf(Simulation);

@ObjectType()
class LabProjectPayload {
  @Field(() => LabProject)
  project!: LabProject;
}

@ObjectType()
class SimulationPayload {
  @Field(() => Simulation)
  simulation!: Simulation;
}

@Resolver()
export class LabResolver {
  @Query(() => LabProjectConnection, { description: 'Newest first.' })
  @Scope({ role: 'viewer', key: simulationsWrite })
  labProjects(@Ctx() ctx: Context, @Args() page: NumberedPageArgs): Promise<Page<LabProject>> {
    return paginateOwned(ctx, LabProject, page);
  }

  @Query(() => LabProject)
  @Scope({ role: 'viewer', key: simulationsWrite })
  labProject(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<LabProject> {
    return findOwned(ctx, LabProject, id);
  }

  @Query(() => SimulationConnection, { description: 'Newest first.' })
  @Scope({ role: 'viewer', key: simulationsWrite })
  async simulations(
    @Ctx() ctx: Context,
    @Arg('projectId', () => ID) projectId: string,
    @Args() page: NumberedPageArgs,
  ): Promise<Page<Simulation>> {
    const { id } = await findOwned(ctx, LabProject, projectId);
    return paginateOwned(ctx, Simulation, page, {
      conditions: sql`and project_id = ${id}`,
      filter: { id },
    });
  }

  @Query(() => Simulation)
  @Scope({ role: 'viewer', key: simulationsWrite })
  simulation(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<Simulation> {
    return findOwned(ctx, Simulation, id);
  }

  @Mutation(() => LabProjectPayload, { complexity: 10_000 })
  @Scope({ role: 'staff', key: simulationsWrite })
  async createLabProject(
    @Ctx() ctx: Context,
    @Arg('input') input: CreateLabProjectInput,
  ): Promise<LabProjectPayload> {
    return { project: await createProject(ctx, input) };
  }

  @Mutation(() => SimulationPayload, {
    description: 'Queues it. Read `simulation` for its progress.',
  })
  @Scope({ role: 'staff', key: simulationsWrite })
  async startSimulation(
    @Ctx() ctx: Context,
    @Arg('input') input: StartSimulationInput,
  ): Promise<SimulationPayload> {
    return { simulation: await startSimulation(ctx, input) };
  }

  @Mutation(() => SimulationPayload)
  @Scope({ role: 'staff', key: simulationsWrite, duringMaintenance: true })
  async cancelSimulation(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
  ): Promise<SimulationPayload> {
    return { simulation: await cancelSimulation(ctx, id) };
  }
}
