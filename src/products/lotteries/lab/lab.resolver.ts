import { Arg, Args, Ctx, Field, ID, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { findOwned } from '../../../kernel/database/tenant-owned.ts';
import type { Commit } from '../../../kernel/mutations/change.ts';
import { Change, PreparedChange } from '../../../kernel/mutations/change.ts';
import {
  countedConnectionOf,
  NumberedPageArgs,
  Page,
} from '../../../kernel/pagination/connection.ts';
import { NEWEST_FIRST, paginate } from '../../../kernel/pagination/paginate.ts';
import { simulationsWrite } from '../scopes.ts';
import { CreateLabProjectInput, prepareProject } from './create-project.ts';
import { aboutLabProject, LabProject } from './project.entity.ts';
import { aboutSimulation, Simulation } from './simulation.entity.ts';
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
    return paginate(ctx, LabProject, page, { order: NEWEST_FIRST });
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
    return paginate(ctx, Simulation, page, {
      order: NEWEST_FIRST,
      where: (simulation) => [simulation('projectId', '=', id)],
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
  @PreparedChange({ subject: aboutLabProject })
  async createLabProject(
    @Ctx() ctx: Context,
    @Arg('input') input: CreateLabProjectInput,
  ): Promise<Commit<LabProjectPayload>> {
    const save = await prepareProject(ctx, input);
    return async (tx) => ({ project: await save(tx) });
  }

  @Mutation(() => SimulationPayload, {
    description: 'Queues it. Read `simulation` for its progress.',
  })
  @Scope({ role: 'staff', key: simulationsWrite })
  @Change({ subject: aboutSimulation })
  async startSimulation(
    @Ctx() tx: Transaction,
    @Arg('input') input: StartSimulationInput,
  ): Promise<SimulationPayload> {
    return { simulation: await startSimulation(tx, input) };
  }

  @Mutation(() => SimulationPayload)
  @Scope({ role: 'staff', key: simulationsWrite, duringMaintenance: true })
  @Change({ subject: aboutSimulation })
  async cancelSimulation(
    @Ctx() tx: Transaction,
    @Arg('id', () => ID) id: string,
  ): Promise<SimulationPayload> {
    return { simulation: await cancelSimulation(tx, id) };
  }
}
