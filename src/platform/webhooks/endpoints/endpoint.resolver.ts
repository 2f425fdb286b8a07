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
import { SameScope, Scope } from '../../../kernel/access/directives.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import type { Commit } from '../../../kernel/mutations/change.ts';
import { Change, PreparedChange } from '../../../kernel/mutations/change.ts';
import type { Page } from '../../../kernel/pagination/connection.ts';
import { countedConnectionOf, NumberedPageArgs } from '../../../kernel/pagination/connection.ts';
import { NEWEST_FIRST, paginate } from '../../../kernel/pagination/paginate.ts';
import { RotationArgs } from '../../keys/grace-period.ts';
import {
  deleteEndpoint,
  pauseEndpoint,
  prepareEndpointUpdate,
  UpdateWebhookEndpointInput,
} from './change-endpoint.ts';
import { CreateWebhookEndpointInput, prepareNewEndpoint } from './create-endpoint.ts';
import { aboutEndpoint, WebhookEndpoint } from './endpoint.entity.ts';
import { findEndpoint, managedProducts, manageWebhooks } from './find-endpoints.ts';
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
    return paginate(ctx, WebhookEndpoint, page, {
      order: NEWEST_FIRST,
      where: (row) => [row('status', '<>', 'deleted'), row('product', 'in', managedProducts(ctx))],
    });
  }

  @Query(() => WebhookEndpoint)
  @Scope({ role: 'owner', key: manageWebhooks })
  webhookEndpoint(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<WebhookEndpoint> {
    return findEndpoint(ctx, id);
  }

  @FieldResolver(() => Boolean, { description: 'Whether a previous secret still signs.' })
  @SameScope()
  isRotating(@Ctx() ctx: Context, @Root() endpoint: Readonly<WebhookEndpoint>): boolean {
    return livePreviousSecret(ctx, endpoint) !== null;
  }

  @Mutation(() => WebhookSecretPayload)
  @Scope({ role: 'owner', key: manageWebhooks })
  @PreparedChange({ subject: aboutEndpoint, showsSecret: true })
  createWebhookEndpoint(
    @Ctx() ctx: Context,
    @Arg('input') input: CreateWebhookEndpointInput,
  ): Promise<Commit<WebhookSecretPayload>> {
    return prepareNewEndpoint(ctx, input);
  }

  @Mutation(() => WebhookEndpointPayload)
  @Scope({ role: 'owner', key: manageWebhooks })
  @PreparedChange({ subject: aboutEndpoint })
  updateWebhookEndpoint(
    @Ctx() ctx: Context,
    @Arg('input') input: UpdateWebhookEndpointInput,
  ): Promise<Commit<WebhookEndpointPayload>> {
    return prepareEndpointUpdate(ctx, input);
  }

  @Mutation(() => WebhookEndpointPayload, {
    description: 'Stops queueing and sending. What is queued is kept.',
  })
  @Scope({ role: 'owner', key: manageWebhooks, duringMaintenance: true })
  @Change({ subject: aboutEndpoint })
  async pauseWebhookEndpoint(
    @Ctx() tx: Transaction,
    @Arg('id', () => ID) id: string,
  ): Promise<WebhookEndpointPayload> {
    return { endpoint: await pauseEndpoint(tx, id) };
  }

  @Mutation(() => WebhookEndpointPayload)
  @Scope({ role: 'owner', key: manageWebhooks })
  @Change({ subject: aboutEndpoint })
  async deleteWebhookEndpoint(
    @Ctx() tx: Transaction,
    @Arg('id', () => ID) id: string,
  ): Promise<WebhookEndpointPayload> {
    return { endpoint: await deleteEndpoint(tx, id) };
  }

  @Mutation(() => WebhookSecretPayload, {
    description:
      'Makes a new secret. For raffles the old one signs too until the grace period ends; for ' +
      'the other products, until `activateWebhookSecret`. A grace of 0 ends it at once.',
  })
  @Scope({ role: 'owner', key: manageWebhooks, duringMaintenance: true })
  @Change({ subject: aboutEndpoint, showsSecret: true })
  rotateWebhookSecret(
    @Ctx() tx: Transaction,
    @Args() args: RotationArgs,
  ): Promise<WebhookSecretPayload> {
    return rotateSecret(tx, args.id, args.graceSeconds);
  }

  @Mutation(() => WebhookEndpointPayload, {
    description: 'Ends a rotation: only the new secret signs.',
  })
  @Scope({ role: 'owner', key: manageWebhooks, duringMaintenance: true })
  @Change({ subject: aboutEndpoint })
  async activateWebhookSecret(
    @Ctx() tx: Transaction,
    @Arg('id', () => ID) id: string,
  ): Promise<WebhookEndpointPayload> {
    return { endpoint: await activateSecret(tx, id) };
  }
}
