import { Ctx, Field, Int, ObjectType, Query, Resolver } from 'type-graphql';
import { Scope } from '../../kernel/access/directives.ts';
import type { Context } from '../../kernel/context.ts';
import { countActiveKeys } from '../keys/create-api-key.ts';
import { countEndpoints } from '../webhooks/endpoints/find-endpoints.ts';
import { countEventsToday, quotaUsed } from './quotas.ts';

@ObjectType({ description: "How much of the plan's limits is in use." })
class PlanUsage {
  @Field(() => Int)
  activeKeys!: number;

  @Field(() => Int)
  endpoints!: number;

  @Field(() => Int, { description: 'Events with a delivery in this UTC day.' })
  eventsToday!: number;

  @Field(() => Int, { description: 'Lottery games generated in this UTC day.' })
  gamesToday!: number;

  @Field(() => Int)
  simulationsToday!: number;
}

@Resolver()
export class UsageResolver {
  @Query(() => PlanUsage)
  @Scope({ role: 'viewer' })
  async planUsage(@Ctx() ctx: Context): Promise<PlanUsage> {
    return {
      activeKeys: await countActiveKeys(ctx),
      endpoints: await countEndpoints(ctx),
      eventsToday: await countEventsToday(ctx),
      gamesToday: await quotaUsed(ctx, 'gamesPerDay'),
      simulationsToday: await quotaUsed(ctx, 'simulationsPerDay'),
    };
  }
}
