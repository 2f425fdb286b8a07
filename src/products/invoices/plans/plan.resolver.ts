import {
  Arg,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Mutation,
  ObjectType,
  Resolver,
  Root,
} from 'type-graphql';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { loaderOfChildren } from '../../../kernel/loader.ts';
import { Change } from '../../../kernel/mutations/change.ts';
import { Student } from '../people/student.entity.ts';
import { aboutTuitionPlan, TuitionPlan } from './tuition-plan.entity.ts';
import { createTuitionPlan, CreateTuitionPlanInput, endTuitionPlan } from './tuition-plans.ts';

const loadPlans = loaderOfChildren(
  (ctx, ids) =>
    ctx.db.em.find(
      TuitionPlan,
      { studentId: { $in: ids } },
      { orderBy: { createdAt: 'asc', id: 'asc' } },
    ),
  (plan) => plan.studentId,
);

@ObjectType()
class TuitionPlanPayload {
  @Field(() => TuitionPlan)
  tuitionPlan!: TuitionPlan;
}

@Resolver(() => Student)
export class TuitionPlanResolver {
  @FieldResolver(() => [TuitionPlan], { description: 'Oldest first.' })
  @Scope({ role: 'viewer' })
  tuitionPlans(@Ctx() ctx: Context, @Root('id') id: string): Promise<TuitionPlan[]> {
    return loadPlans(ctx, id);
  }

  @Mutation(() => TuitionPlanPayload)
  @Scope({ role: 'staff' })
  @Change({ subject: aboutTuitionPlan })
  async createTuitionPlan(
    @Ctx() tx: Transaction,
    @Arg('input') input: CreateTuitionPlanInput,
  ): Promise<TuitionPlanPayload> {
    return { tuitionPlan: await createTuitionPlan(tx, input) };
  }

  @Mutation(() => TuitionPlanPayload, {
    description: 'To change the amount, end the plan and create another.',
  })
  @Scope({ role: 'staff' })
  @Change({ subject: aboutTuitionPlan })
  async endTuitionPlan(
    @Ctx() tx: Transaction,
    @Arg('id', () => ID) id: string,
  ): Promise<TuitionPlanPayload> {
    return { tuitionPlan: await endTuitionPlan(tx, id) };
  }
}
