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
import type { Context } from '../../../kernel/context.ts';
import { sql } from '../../../kernel/database/sql.ts';
import { isOwn } from '../../../kernel/database/tenant-owned.ts';
import { loaderOfChildren } from '../../../kernel/loader.ts';
import { Student } from '../people/student.entity.ts';
import { TuitionPlan } from './tuition-plan.entity.ts';
import { createTuitionPlan, CreateTuitionPlanInput, endTuitionPlan } from './tuition-plans.ts';

const loadPlans = loaderOfChildren(
  (ctx, ids) =>
    ctx.db.select(
      TuitionPlan,
      sql`where student_id = any(${ids}) and ${isOwn(ctx)} order by created_at, id`,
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
  async createTuitionPlan(
    @Ctx() ctx: Context,
    @Arg('input') input: CreateTuitionPlanInput,
  ): Promise<TuitionPlanPayload> {
    return { tuitionPlan: await createTuitionPlan(ctx, input) };
  }

  @Mutation(() => TuitionPlanPayload, {
    description: 'To change the amount, end the plan and create another.',
  })
  @Scope({ role: 'staff' })
  async endTuitionPlan(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
  ): Promise<TuitionPlanPayload> {
    return { tuitionPlan: await endTuitionPlan(ctx, id) };
  }
}
