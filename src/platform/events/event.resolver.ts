import {
  Arg,
  Args,
  Ctx,
  Field,
  FieldResolver,
  ID,
  InputType,
  ObjectType,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { z } from 'zod';
import { SameScope, Scope } from '../../kernel/access/directives.ts';
import type { Context } from '../../kernel/context.ts';
import { nullable } from '../../kernel/database/columns.ts';
import { ifGiven } from '../../kernel/database/conditions.ts';
import { Described, described } from '../../kernel/graphql/described.ts';
import { ProductName } from '../../kernel/graphql/product-name.ts';
import { JSONObject } from '../../kernel/graphql/scalars.ts';
import type { Page } from '../../kernel/pagination/connection.ts';
import { connectionOf, PageArgs } from '../../kernel/pagination/connection.ts';
import { NEWEST_FIRST, paginate } from '../../kernel/pagination/paginate.ts';
import { line, validate } from '../../kernel/validation.ts';
import { Event } from './event.entity.ts';
import { findEvent } from './find-event.ts';

const EventConnection = connectionOf(Event);

@InputType()
class EventFilter {
  @Field(() => String, nullable)
  type?: string | null;
}

@ObjectType({ description: 'An entry of the event catalog.' })
class EventTypeInfo extends Described {
  @Field(() => ProductName)
  product!: string;

  @Field(() => String)
  name!: string;

  @Field(() => JSONObject, { description: "A sample of the envelope's `data`." })
  example!: unknown;

  @Field(() => JSONObject, {
    ...nullable,
    description: 'A sample of what an endpoint with consent also gets.',
  })
  enrichmentExample?: unknown;
}

@Resolver(() => Event)
export class EventResolver {
  @Query(() => EventConnection, { description: 'Newest first, within the retention period.' })
  @Scope({ role: 'owner' })
  events(
    @Ctx() ctx: Context,
    @Args() page: PageArgs,
    @Arg('filter', () => EventFilter, nullable) filter?: EventFilter | null,
  ): Promise<Page<Event>> {
    const { type } = validate(z.object({ type: line(80).nullish() }), filter ?? {});
    return paginate(ctx, Event, page, {
      order: NEWEST_FIRST,
      filter,
      where: (row) => [ifGiven(type, (name) => row('type', '=', name))],
    });
  }

  @Query(() => Event)
  @Scope({ role: 'owner' })
  event(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<Event> {
    return findEvent(ctx, id);
  }

  @Query(() => [EventTypeInfo])
  @Scope({ role: 'viewer' })
  eventTypes(@Ctx() ctx: Context): EventTypeInfo[] {
    const types = ctx.catalog.products.flatMap(({ events }) => events);
    return types.map((type) => ({
      ...type,
      ...described(type.description, ctx.language),
      enrichmentExample: type.enrichment?.example,
    }));
  }

  @FieldResolver(() => JSONObject, { description: 'What receivers are sent.' })
  @SameScope()
  envelope(@Root('body') body: string): unknown {
    return JSON.parse(body);
  }
}
