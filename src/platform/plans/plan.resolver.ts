import { Arg, Ctx, Field, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { Scope } from '../../kernel/access/directives.ts';
import type { Context, Transaction } from '../../kernel/context.ts';
import { Change } from '../../kernel/mutations/change.ts';
import { aboutPlan, Plan } from './plan.entity.ts';
import { listPlans, savePlan, SavePlanInput } from './save-plan.ts';

@ObjectType()
class PlanPayload {
  @Field(() => Plan)
  plan!: Plan;
}

@Resolver()
export class PlanResolver {
  @Query(() => [Plan])
  @Scope({ role: 'operator' })
  plans(@Ctx() ctx: Context): Promise<Plan[]> {
    return listPlans(ctx);
  }

  @Mutation(() => PlanPayload, { description: 'Creates a plan, or changes the one of that name.' })
  @Scope({ role: 'operator' })
  @Change({ subject: aboutPlan })
  async savePlan(@Ctx() tx: Transaction, @Arg('input') input: SavePlanInput): Promise<PlanPayload> {
    return { plan: await savePlan(tx, input) };
  }
}
