import {
  Arg,
  Args,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Mutation,
  ObjectType,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Context } from '../../../kernel/context.ts';
import type { Page } from '../../../kernel/pagination/connection.ts';
import { countedConnectionOf, NumberedPageArgs } from '../../../kernel/pagination/connection.ts';
import { paginateOwned } from '../../../kernel/pagination/keyset.ts';
import { RotationArgs } from '../../keys/grace-period.ts';
import {
  deleteEndpoint,
  pauseEndpoint,
  updateEndpoint,
  UpdateWebhookEndpointInput,
} from './change-endpoint.ts';
import { createEndpoint, CreateWebhookEndpointInput } from './create-endpoint.ts';
import { WebhookEndpoint } from './endpoint.entity.ts';
import { findEndpoint, isLive, manageWebhooks } from './find-endpoints.ts';
import { activateSecret, livePreviousSecret, rotateSecret } from './secrets.ts';

const WebhookEndpointConnection = countedConnectionOf(WebhookEndpoint);

@ObjectType()
export class WebhookEndpointPayload {
  @Field(() => WebhookEndpoint)
  endpoint!: WebhookEndpoint;
}

@ObjectType()
class WebhookSecretPayload extends WebhookEndpointPayload {
  @Field(() => String, { description: 'Signs the deliveries. Shown this once.' })
  secret!: string;
}

@Resolver(() => WebhookEndpoint)
export class EndpointResolver {
  @Query(() => WebhookEndpointConnection)
  @Scope({ role: 'owner', key: manageWebhooks })
  webhookEndpoints(
    @Ctx() ctx: Context,
    @Args() page: NumberedPageArgs,
  ): Promise<Page<WebhookEndpoint>> {
    return paginateOwned(ctx, WebhookEndpoint, page, { conditions: isLive(ctx) });
  }

  @Query(() => WebhookEndpoint)
  @Scope({ role: 'owner', key: manageWebhooks })
  webhookEndpoint(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<WebhookEndpoint> {
    return findEndpoint(ctx, id);
  }

  @FieldResolver(() => Boolean, { description: 'Whether a previous secret still signs.' })
  isRotating(@Ctx() ctx: Context, @Root() endpoint: Readonly<WebhookEndpoint>): boolean {
    return livePreviousSecret(ctx, endpoint) !== null;
  }

  @Mutation(() => WebhookSecretPayload)
  @Scope({ role: 'owner', key: manageWebhooks })
  createWebhookEndpoint(
    @Ctx() ctx: Context,
    @Arg('input') input: CreateWebhookEndpointInput,
  ): Promise<WebhookSecretPayload> {
    return createEndpoint(ctx, input);
  }

  @Mutation(() => WebhookEndpointPayload)
  @Scope({ role: 'owner', key: manageWebhooks })
  async updateWebhookEndpoint(
    @Ctx() ctx: Context,
    @Arg('input') input: UpdateWebhookEndpointInput,
  ): Promise<WebhookEndpointPayload> {
    return { endpoint: await updateEndpoint(ctx, input) };
  }

  @Mutation(() => WebhookEndpointPayload, {
    description: 'Stops queueing and sending. What is queued is kept.',
  })
  @Scope({ role: 'owner', key: manageWebhooks, duringMaintenance: true })
  async pauseWebhookEndpoint(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
  ): Promise<WebhookEndpointPayload> {
    return { endpoint: await pauseEndpoint(ctx, id) };
  }

  @Mutation(() => WebhookEndpointPayload)
  @Scope({ role: 'owner', key: manageWebhooks })
  async deleteWebhookEndpoint(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
  ): Promise<WebhookEndpointPayload> {
    return { endpoint: await deleteEndpoint(ctx, id) };
  }

  @Mutation(() => WebhookSecretPayload, {
    description:
      'Makes a new secret. For raffles the old one signs too until the grace period ends; for ' +
      'the other products, until `activateWebhookSecret`. A grace of 0 ends it at once.',
  })
  @Scope({ role: 'owner', key: manageWebhooks, duringMaintenance: true })
  rotateWebhookSecret(
    @Ctx() ctx: Context,
    @Args() args: RotationArgs,
  ): Promise<WebhookSecretPayload> {
    return rotateSecret(ctx, args.id, args.graceSeconds);
  }

  @Mutation(() => WebhookEndpointPayload, {
    description: 'Ends a rotation: only the new secret signs.',
  })
  @Scope({ role: 'owner', key: manageWebhooks, duringMaintenance: true })
  async activateWebhookSecret(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
  ): Promise<WebhookEndpointPayload> {
    return { endpoint: await activateSecret(ctx, id) };
  }
}
