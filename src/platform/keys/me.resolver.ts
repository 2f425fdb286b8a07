import { Ctx, Field, ID, Int, ObjectType, Query, Resolver } from 'type-graphql';
import { Scope } from '../../kernel/access/directives.ts';
import type { Context } from '../../kernel/context.ts';
import { KermesError } from '../../kernel/errors.ts';
import { errors } from '../../wording/errors.ts';
import { currentTenant } from '../tenants/current-tenant.ts';
import { Tenant } from '../tenants/tenant.entity.ts';
import { v1 } from './v1.ts';

@ObjectType()
class CallingKey {
  @Field(() => ID)
  id!: string;

  @Field(() => String, { description: 'The start of the secret that was sent.' })
  prefix!: string;

  @Field(() => [String])
  scopes!: string[];

  @Field(() => Int, { description: "The lower of the key's own limit and the plan's." })
  rateLimitPerMinute!: number;
}

@ObjectType()
class Me {
  @Field(() => Tenant)
  tenant!: Tenant;

  @Field(() => CallingKey)
  key!: CallingKey;
}

@Resolver()
export class MeResolver {
  @Query(() => Me, { description: 'The calling key and its organization.' })
  @Scope({ anyKeyOf: v1 })
  async me(@Ctx() ctx: Context): Promise<Me> {
    if (ctx.actor.kind !== 'key') throw new KermesError(errors.forbidden);
    const { id, prefix, scopes, limitPerMinute } = ctx.actor;
    const key = { id, prefix, scopes, rateLimitPerMinute: limitPerMinute };
    return { tenant: await currentTenant(ctx), key };
  }
}
