import {
  Arg,
  Args,
  Ctx,
  Field,
  FieldResolver,
  Mutation,
  ObjectType,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { Scope } from '../../kernel/access/directives.ts';
import type { Context, Transaction } from '../../kernel/context.ts';
import { loaderById } from '../../kernel/loader.ts';
import { Change } from '../../kernel/mutations/change.ts';
import type { Page } from '../../kernel/pagination/connection.ts';
import { connectionOf, PageArgs } from '../../kernel/pagination/connection.ts';
import { NEWEST_FIRST, paginate } from '../../kernel/pagination/paginate.ts';
import { Plan } from '../plans/plan.entity.ts';
import { administerTenant, AdministerTenantInput } from './administer-tenant.ts';
import { currentTenant } from './current-tenant.ts';
import { isUnderMaintenance, setMaintenance } from './maintenance.ts';
import { aboutTenant, Tenant } from './tenant.entity.ts';
import type { UpdatedTenant } from './update-tenant.ts';
import { aboutSettings, updateTenant, UpdateTenantInput } from './update-tenant.ts';

const TenantConnection = connectionOf(Tenant);

const loadPlan = loaderById(Plan);

@ObjectType()
class TenantPayload {
  @Field(() => Tenant)
  tenant!: Tenant;
}

@Resolver(() => Tenant)
export class TenantResolver {
  @Query(() => Tenant, { description: 'The organization that the session acts for.' })
  @Scope({ role: 'viewer' })
  tenant(@Ctx() ctx: Context): Promise<Tenant> {
    return currentTenant(ctx);
  }

  @Query(() => TenantConnection)
  @Scope({ role: 'operator' })
  tenants(@Ctx() ctx: Context, @Args() page: PageArgs): Promise<Page<Tenant>> {
    return paginate(ctx, Tenant, page, { order: NEWEST_FIRST });
  }

  @Query(() => Boolean, { description: 'Whether the platform refuses changes for now.' })
  @Scope({ role: 'signed_in' })
  maintenance(@Ctx() ctx: Context): Promise<boolean> {
    return isUnderMaintenance(ctx);
  }

  @FieldResolver(() => Plan)
  @Scope({ role: 'signed_in' })
  plan(@Ctx() ctx: Context, @Root('planId') planId: string): Promise<Plan> {
    return loadPlan(ctx, planId);
  }

  @Mutation(() => TenantPayload)
  @Scope({ role: 'operator' })
  @Change({ subject: aboutTenant })
  async administerTenant(
    @Ctx() tx: Transaction,
    @Arg('input') input: AdministerTenantInput,
  ): Promise<TenantPayload> {
    return { tenant: await administerTenant(tx, input) };
  }

  @Mutation(() => TenantPayload)
  @Scope({ role: 'owner' })
  @Change({ subject: aboutSettings })
  updateTenant(
    @Ctx() tx: Transaction,
    @Arg('input') input: UpdateTenantInput,
  ): Promise<UpdatedTenant> {
    return updateTenant(tx, input);
  }

  @Mutation(() => Boolean)
  @Scope({ role: 'operator' })
  @Change({ subject: null })
  async setMaintenance(@Ctx() tx: Transaction, @Arg('on') on: boolean): Promise<boolean> {
    await setMaintenance(tx, on);
    return on;
  }
}
