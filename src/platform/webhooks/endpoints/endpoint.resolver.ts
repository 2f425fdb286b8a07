import { Arg, Args, Ctx, Field, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Context } from '../../../kernel/context.ts';
import type { Page } from '../../../kernel/pagination/connection.ts';
import { connectionOf, PageArgs } from '../../../kernel/pagination/connection.ts';
import { paginateOwned } from '../../../kernel/pagination/keyset.ts';
import { createEndpoint, CreateWebhookEndpointInput } from './create-endpoint.ts';
import { WebhookEndpoint } from './endpoint.entity.ts';

const WebhookEndpointConnection = connectionOf(WebhookEndpoint);

@ObjectType()
class WebhookSecretPayload {
  @Field(() => WebhookEndpoint)
  endpoint!: WebhookEndpoint;

  @Field(() => String, { description: 'Signs the deliveries. Shown this once.' })
  secret!: string;
}

@Resolver()
export class EndpointResolver {
  @Query(() => WebhookEndpointConnection)
  @Scope({ role: 'owner' })
  webhookEndpoints(@Ctx() ctx: Context, @Args() page: PageArgs): Promise<Page<WebhookEndpoint>> {
    return paginateOwned(ctx, WebhookEndpoint, page);
  }

  @Mutation(() => WebhookSecretPayload)
  @Scope({ role: 'owner' })
  createWebhookEndpoint(
    @Ctx() ctx: Context,
    @Arg('input') input: CreateWebhookEndpointInput,
  ): Promise<WebhookSecretPayload> {
    return createEndpoint(ctx, input);
  }
}
