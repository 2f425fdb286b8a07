import {
  Arg,
  Args,
  Ctx,
  Field,
  FieldResolver,
  ID,
  InputType,
  Mutation,
  ObjectType,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { SameScope, Scope } from '../../../kernel/access/directives.ts';
import type { Instant } from '../../../kernel/clock.ts';
import { present } from '../../../kernel/collections.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import type { Conditions } from '../../../kernel/database/conditions.ts';
import { findOwned } from '../../../kernel/database/tenant-owned.ts';
import { DateTime, JSONObject } from '../../../kernel/graphql/scalars.ts';
import { loaderOfChildren, loaderById } from '../../../kernel/loader.ts';
import type { Commit, Subject } from '../../../kernel/mutations/change.ts';
import { Change, PreparedChange } from '../../../kernel/mutations/change.ts';
import type { Page } from '../../../kernel/pagination/connection.ts';
import { countedConnectionOf, NumberedPageArgs } from '../../../kernel/pagination/connection.ts';
import { NEWEST_FIRST, paginate } from '../../../kernel/pagination/paginate.ts';
import { Event } from '../../events/event.entity.ts';
import { WebhookEndpoint } from '../endpoints/endpoint.entity.ts';
import { findEndpointEvenIfDeleted, manageWebhooks } from '../endpoints/find-endpoints.ts';
import { preparePing, prepareTestEvent } from '../endpoints/send-test.ts';
import { WebhookAttempt } from './attempt.entity.ts';
import { aboutDelivery, DeliveryStatus, WebhookDelivery } from './delivery.entity.ts';
import { MISSED } from './requeue.ts';
import { resendDelivery, resendEvent } from './resend.ts';

const WebhookDeliveryConnection = countedConnectionOf(WebhookDelivery);
const loadEvent = loaderById(Event);
const loadEndpoint = loaderById(WebhookEndpoint);
const loadAttempts = loaderOfChildren(
  (ctx, ids) =>
    ctx.db.em.find(WebhookAttempt, { deliveryId: { $in: ids } }, { orderBy: { claim: 'asc' } }),
  (attempt) => attempt.deliveryId,
);
const loadDeliveriesOfEvent = loaderOfChildren(
  (ctx, ids) =>
    ctx.db.em.find(WebhookDelivery, { eventId: { $in: ids } }, { orderBy: { id: 'asc' } }),
  (delivery) => delivery.eventId,
);

@InputType()
class WebhookDeliveryFilter {
  @Field(() => DeliveryStatus, nullable)
  status?: DeliveryStatus | null;
}

@ObjectType()
class WebhookDeliveryPayload {
  @Field(() => WebhookDelivery)
  delivery!: WebhookDelivery;
}

@ObjectType()
class WebhookDeliveriesPayload {
  @Field(() => [WebhookDelivery])
  deliveries!: WebhookDelivery[];
}

function aboutFirstDelivery({ deliveries }: WebhookDeliveriesPayload): Subject {
  return aboutDelivery({ delivery: present(deliveries[0]) });
}

function inHistory(
  endpointId: string,
  status?: DeliveryStatus | null,
): Conditions<WebhookDelivery> {
  return (row) => {
    const conditions = [row('endpointId', '=', endpointId)];
    if (status) conditions.push(row('status', '=', status));
    // This follows from the status, and lets a partial index serve the rare ones.
    if (status && status !== 'succeeded') {
      conditions.push(row(MISSED.includes(status) ? 'reason' : 'dueAt', 'is not', null));
    }
    return conditions;
  };
}

@Resolver(() => WebhookDelivery)
export class DeliveryResolver {
  @Query(() => WebhookDeliveryConnection, { description: "An endpoint's history, newest first." })
  @Scope({ role: 'owner', key: manageWebhooks })
  async webhookDeliveries(
    @Ctx() ctx: Context,
    @Arg('endpointId', () => ID) endpointId: string,
    @Args() page: NumberedPageArgs,
    @Arg('filter', () => WebhookDeliveryFilter, nullable) filter?: WebhookDeliveryFilter | null,
  ): Promise<Page<WebhookDelivery>> {
    const { id } = await findEndpointEvenIfDeleted(ctx, endpointId);
    return paginate(ctx, WebhookDelivery, page, {
      order: NEWEST_FIRST,
      filter: { id, ...filter },
      where: inHistory(id, filter?.status),
    });
  }

  @Query(() => WebhookDelivery)
  @Scope({ role: 'owner' })
  webhookDelivery(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<WebhookDelivery> {
    return findOwned(ctx, WebhookDelivery, id);
  }

  @FieldResolver(() => [WebhookAttempt], { description: 'Oldest first, of every cycle.' })
  @Scope({ role: 'owner', key: manageWebhooks })
  attempts(@Ctx() ctx: Context, @Root('id') id: string): Promise<WebhookAttempt[]> {
    return loadAttempts(ctx, id);
  }

  @FieldResolver(() => DateTime, {
    ...nullable,
    description: 'At the earliest. Null once it is finished.',
  })
  @SameScope()
  nextAttemptAt(@Root() delivery: Readonly<WebhookDelivery>): Instant | null {
    return delivery.dueAt;
  }

  @FieldResolver(() => Event)
  @Scope({ role: 'owner' })
  event(@Ctx() ctx: Context, @Root('eventId') id: string): Promise<Event> {
    return loadEvent(ctx, id);
  }

  @FieldResolver(() => WebhookEndpoint)
  @Scope({ role: 'owner' })
  endpoint(@Ctx() ctx: Context, @Root('endpointId') id: string): Promise<WebhookEndpoint> {
    return loadEndpoint(ctx, id);
  }

  @Mutation(() => WebhookDeliveryPayload, { description: 'Opens a new cycle of attempts.' })
  @Scope({ role: 'owner', key: manageWebhooks })
  @Change({ subject: aboutDelivery })
  async resendWebhookDelivery(
    @Ctx() tx: Transaction,
    @Arg('id', () => ID) id: string,
  ): Promise<WebhookDeliveryPayload> {
    return { delivery: await resendDelivery(tx, id) };
  }

  @Mutation(() => WebhookDeliveriesPayload, {
    description: 'Sends an event again, to one endpoint or to every active subscriber.',
  })
  @Scope({ role: 'owner' })
  @Change({ subject: aboutFirstDelivery })
  async resendEvent(
    @Ctx() tx: Transaction,
    @Arg('id', () => ID) id: string,
    @Arg('endpointId', () => ID, nullable) endpointId?: string | null,
  ): Promise<WebhookDeliveriesPayload> {
    return { deliveries: await resendEvent(tx, id, endpointId) };
  }

  @Mutation(() => WebhookDeliveryPayload, {
    description: "Sends a type's example, with `test: true` in its data.",
  })
  @Scope({ role: 'owner', key: manageWebhooks })
  @PreparedChange({ subject: aboutDelivery })
  sendTestEvent(
    @Ctx() ctx: Context,
    @Arg('endpointId', () => ID) endpointId: string,
    @Arg('eventType', () => String, nullable) eventType?: string | null,
  ): Promise<Commit<WebhookDeliveryPayload>> {
    return prepareTestEvent(ctx, endpointId, eventType);
  }

  @Mutation(() => WebhookDeliveryPayload, {
    description: 'Sends a new ping, for a product that has one.',
  })
  @Scope({ role: 'owner' })
  @PreparedChange({ subject: aboutDelivery })
  verifyWebhookEndpoint(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
  ): Promise<Commit<WebhookDeliveryPayload>> {
    return preparePing(ctx, id);
  }
}

@Resolver(() => WebhookAttempt)
export class AttemptResolver {
  @FieldResolver(() => JSONObject, { description: 'With the signatures redacted.' })
  @SameScope()
  requestHeaders(@Root('headerLines') lines: string): object {
    return Object.fromEntries(lines.split('\n').map((line) => line.split(/: (.*)/, 2))) as object;
  }
}

@Resolver(() => Event)
export class EventDeliveriesResolver {
  @FieldResolver(() => [WebhookDelivery])
  @Scope({ role: 'owner' })
  deliveries(@Ctx() ctx: Context, @Root('id') id: string): Promise<WebhookDelivery[]> {
    return loadDeliveriesOfEvent(ctx, id);
  }
}
