import { Arg, Args, Ctx, Field, ID, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { Scope } from '../../kernel/access/directives.ts';
import type { Context, Transaction } from '../../kernel/context.ts';
import { nullable } from '../../kernel/database/columns.ts';
import { Described, described } from '../../kernel/graphql/described.ts';
import type { Subject } from '../../kernel/mutations/change.ts';
import { Change } from '../../kernel/mutations/change.ts';
import type { Page } from '../../kernel/pagination/connection.ts';
import { connectionOf, PageArgs } from '../../kernel/pagination/connection.ts';
import { NEWEST_FIRST, paginate } from '../../kernel/pagination/paginate.ts';
import { ApiKey } from './api-key.entity.ts';
import { createApiKey, CreateApiKeyInput } from './create-api-key.ts';
import { RotationArgs } from './grace-period.ts';
import { revokeApiKey, rotateApiKey } from './retire-api-key.ts';

const ApiKeyConnection = connectionOf(ApiKey);

@ObjectType({ description: 'A permission that a key can be given.' })
class ApiScopeInfo extends Described {
  @Field(() => String)
  surface!: string;

  @Field(() => String)
  name!: string;

  @Field(() => String, { ...nullable, description: 'A scope that must come with this one.' })
  requires?: string;
}

@ObjectType()
class ApiKeyPayload {
  @Field(() => ApiKey)
  apiKey!: ApiKey;
}

@ObjectType()
class ApiKeySecretPayload extends ApiKeyPayload {
  @Field(() => String, { description: 'Shown this once. Kermes stores only an HMAC of it.' })
  secret!: string;
}

function aboutKey({ apiKey }: ApiKeyPayload): Subject {
  return { type: 'ApiKey', id: apiKey.id, name: apiKey.name };
}

@Resolver()
export class ApiKeyResolver {
  @Query(() => ApiKeyConnection)
  @Scope({ role: 'owner' })
  apiKeys(@Ctx() ctx: Context, @Args() page: PageArgs): Promise<Page<ApiKey>> {
    return paginate(ctx, ApiKey, page, { order: NEWEST_FIRST });
  }

  @Query(() => [ApiScopeInfo])
  @Scope({ role: 'viewer' })
  apiScopes(@Ctx() ctx: Context): ApiScopeInfo[] {
    return ctx.catalog.scopes.map(({ surface, name, description, requires }) => {
      return {
        surface: surface.name,
        name,
        ...described(description, ctx.language),
        requires: requires?.name,
      };
    });
  }

  @Mutation(() => ApiKeySecretPayload)
  @Scope({ role: 'owner' })
  @Change({ subject: aboutKey, showsSecret: true })
  createApiKey(
    @Ctx() tx: Transaction,
    @Arg('input') input: CreateApiKeyInput,
  ): Promise<ApiKeySecretPayload> {
    return createApiKey(tx, input);
  }

  @Mutation(() => ApiKeySecretPayload, {
    description: 'Gives the key a new secret. One from an earlier rotation stops working at once.',
  })
  @Scope({ role: 'owner', duringMaintenance: true })
  @Change({ subject: aboutKey, showsSecret: true })
  rotateApiKey(@Ctx() tx: Transaction, @Args() args: RotationArgs): Promise<ApiKeySecretPayload> {
    return rotateApiKey(tx, args.id, args.graceSeconds);
  }

  @Mutation(() => ApiKeyPayload)
  @Scope({ role: 'owner', duringMaintenance: true })
  @Change({ subject: aboutKey })
  async revokeApiKey(
    @Ctx() tx: Transaction,
    @Arg('id', () => ID) id: string,
  ): Promise<ApiKeyPayload> {
    return { apiKey: await revokeApiKey(tx, id) };
  }
}
