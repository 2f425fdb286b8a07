import {
  Arg,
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
import type { Instant } from '../../../kernel/clock.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { findOwned } from '../../../kernel/database/tenant-owned.ts';
import { DateTime } from '../../../kernel/graphql/scalars.ts';
import { loaderOfChildren } from '../../../kernel/loader.ts';
import { Change } from '../../../kernel/mutations/change.ts';
import { aboutEndpoint, WebhookEndpoint } from '../endpoints/endpoint.entity.ts';
import { WebhookEndpointPayload } from '../endpoints/endpoint.resolver.ts';
import { manageWebhooks } from '../endpoints/find-endpoints.ts';
import { recoverEndpoint, resumeAndRecover } from './recover.ts';
import type { StartedRecovery } from './recovery.entity.ts';
import { aboutRecovery, WebhookRecovery } from './recovery.entity.ts';

const loadRecoveries = loaderOfChildren(
  (ctx, ids) =>
    ctx.db.em.find(
      WebhookRecovery,
      { endpointId: { $in: ids } },
      { orderBy: { createdAt: 'asc', id: 'asc' } },
    ),
  (recovery) => recovery.endpointId,
);

@ObjectType()
class WebhookRecoveryPayload {
  @Field(() => WebhookRecovery)
  recovery!: WebhookRecovery;
}

@ObjectType()
class ResumeWebhookEndpointPayload extends WebhookEndpointPayload {
  @Field(() => WebhookRecovery, {
    ...nullable,
    description: 'Set if one was asked for and the endpoint is active.',
  })
  recovery!: WebhookRecovery | null;
}

@Resolver(() => WebhookEndpoint)
export class RecoveryResolver {
  @Query(() => WebhookRecovery)
  @Scope({ role: 'owner' })
  webhookRecovery(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<WebhookRecovery> {
    return findOwned(ctx, WebhookRecovery, id);
  }

  @FieldResolver(() => WebhookRecovery, nullable)
  @Scope({ role: 'owner' })
  async latestRecovery(
    @Ctx() ctx: Context,
    @Root('id') id: string,
  ): Promise<WebhookRecovery | null> {
    return (await loadRecoveries(ctx, id)).at(-1) ?? null;
  }

  @Mutation(() => ResumeWebhookEndpointPayload, {
    description:
      'Resumes a paused or disabled endpoint. Its `missedSince` says what there is to recover.',
  })
  @Scope({ role: 'owner', key: manageWebhooks })
  @Change({ subject: aboutEndpoint })
  resumeWebhookEndpoint(
    @Ctx() tx: Transaction,
    @Arg('id', () => ID) id: string,
    @Arg('recover', () => Boolean, {
      defaultValue: false,
      description: 'Also sends what it missed meanwhile.',
    })
    recover: boolean,
  ): Promise<ResumeWebhookEndpointPayload> {
    return resumeAndRecover(tx, id, recover);
  }

  @Mutation(() => WebhookRecoveryPayload, {
    description: 'Sends all that the endpoint missed: failed, abandoned, skipped or never queued.',
  })
  @Scope({ role: 'owner' })
  @Change({ subject: aboutRecovery })
  recoverWebhookEndpoint(
    @Ctx() tx: Transaction,
    @Arg('id', () => ID) id: string,
    @Arg('since', () => DateTime, { ...nullable, description: 'By default, its `missedSince`.' })
    since?: Instant | null,
  ): Promise<StartedRecovery> {
    return recoverEndpoint(tx, id, since);
  }
}
