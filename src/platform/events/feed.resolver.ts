import { Args, ArgsType, Ctx, Field, Query, Resolver } from 'type-graphql';
import { Scope } from '../../kernel/access/directives.ts';
import type { Context } from '../../kernel/context.ts';
import { nullable } from '../../kernel/database/columns.ts';
import type { Enum } from '../../kernel/graphql/enums.ts';
import { defineEnum } from '../../kernel/graphql/enums.ts';
import { JSONObject } from '../../kernel/graphql/scalars.ts';
import { connectionOf, PageArgs } from '../../kernel/pagination/connection.ts';
import type { FeedPage } from './read-feed.ts';
import { readFeed } from './read-feed.ts';
import { eventsRead } from './scopes.ts';

const EnvelopeConnection = connectionOf(JSONObject, 'Envelope');

const FeedBeginning = defineEnum('FeedBeginning', ['oldest', 'now']);

@ArgsType()
class FeedArgs extends PageArgs {
  @Field(() => FeedBeginning, {
    ...nullable,
    description: 'Where to begin without a cursor; by default, the oldest.',
  })
  start?: Enum<typeof FeedBeginning> | null;
}

@Resolver()
export class FeedResolver {
  @Query(() => EnvelopeConnection, {
    description: "The webhook envelopes that the key's scopes may read, oldest first.",
  })
  @Scope({ key: eventsRead })
  eventFeed(@Ctx() ctx: Context, @Args() args: FeedArgs): Promise<FeedPage> {
    return readFeed(ctx, args, args.start === 'now');
  }
}
