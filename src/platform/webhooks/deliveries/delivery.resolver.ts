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
import { Scope } from '../../../kernel/access/directives.ts';
import type { Instant } from '../../../kernel/clock.ts';
import type { Context } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import type { Sql } from '../../../kernel/database/sql.ts';
import { sql, when } from '../../../kernel/database/sql.ts';
import { findOwned, findOwnedWith, isOwn } from '../../../kernel/database/tenant-owned.ts';
import { DateTime, JSONObject } from '../../../kernel/graphql/scalars.ts';
import { loaderOfChildren, loaderById } from '../../../kernel/loader.ts';
import type { Page } from '../../../kernel/pagination/connection.ts';
import { countedConnectionOf, NumberedPageArgs } from '../../../kernel/pagination/connection.ts';
import { paginateOwned } from '../../../kernel/pagination/keyset.ts';
import { Event } from '../../events/event.entity.ts';
import { WebhookEndpoint } from '../endpoints/endpoint.entity.ts';
import { isManaged, manageWebhooks } from '../endpoints/find-endpoints.ts';
import { sendTestEvent, verifyEndpoint } from '../endpoints/send-test.ts';
import { WebhookAttempt } from './attempt.entity.ts';
import { DeliveryStatus, WebhookDelivery } from './delivery.entity.ts';
import { MISSED } from './requeue.ts';
import { resendDelivery, resendEvent } from './resend.ts';

const WebhookDeliveryConnection = countedConnectionOf(WebhookDelivery);
const loadEvent = loaderById(Event);
const loadEndpoint = loaderById(WebhookEndpoint);
const loadAttempts = loaderOfChildren(
  (ctx, ids) =>
    ctx.db.select(
      WebhookAttempt,
      sql`where delivery_id = any(${ids}) and ${isOwn(ctx)} order by claim`,
    ),
  (attempt) => attempt.deliveryId,
);
const loadDeliveriesOfEvent = loaderOfChildren(
  (ctx, ids) =>
    ctx.db.select(WebhookDelivery, sql`where event_id = any(${ids}) and ${isOwn(ctx)} order by id`),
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

/** The second condition follows from the first, and lets a partial index serve the rare states. */
function hasStatus(status: DeliveryStatus): Sql {
  if (status === 'succeeded') return sql`and status = ${status}`;
  return sql`and status = ${status} and ${MISSED.includes(status) ? sql`reason` : sql`due_at`} is not null`;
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
    const { id } = await findOwnedWith(ctx, WebhookEndpoint, endpointId, isManaged(ctx));
    const conditions = sql`and endpoint_id = ${id} ${when(filter?.status, hasStatus)}`;
    return paginateOwned(ctx, WebhookDelivery, page, { conditions, filter: { id, ...filter } });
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
  async resendWebhookDelivery(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
  ): Promise<WebhookDeliveryPayload> {
    return { delivery: await resendDelivery(ctx, id) };
  }

  @Mutation(() => WebhookDeliveriesPayload, {
    description: 'Sends an event again, to one endpoint or to every active subscriber.',
  })
  @Scope({ role: 'owner' })
  async resendEvent(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('endpointId', () => ID, nullable) endpointId?: string | null,
  ): Promise<WebhookDeliveriesPayload> {
    return { deliveries: await resendEvent(ctx, id, endpointId) };
  }

  @Mutation(() => WebhookDeliveryPayload, {
    description: "Sends a type's example, with `test: true` in its data.",
  })
  @Scope({ role: 'owner', key: manageWebhooks })
  async sendTestEvent(
    @Ctx() ctx: Context,
    @Arg('endpointId', () => ID) endpointId: string,
    @Arg('eventType', () => String, nullable) eventType?: string | null,
  ): Promise<WebhookDeliveryPayload> {
    return { delivery: await sendTestEvent(ctx, endpointId, eventType) };
  }

  @Mutation(() => WebhookDeliveryPayload, {
    description: 'Sends a new ping, for a product that has one.',
  })
  @Scope({ role: 'owner' })
  async verifyWebhookEndpoint(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
  ): Promise<WebhookDeliveryPayload> {
    return { delivery: await verifyEndpoint(ctx, id) };
  }
}

@Resolver(() => WebhookAttempt)
export class AttemptResolver {
  @FieldResolver(() => JSONObject, { description: 'With the signatures redacted.' })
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
