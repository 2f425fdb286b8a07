import {
  Arg,
  Args,
  Ctx,
  Field,
  FieldResolver,
  ID,
  InputType,
  Int,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { SameScope, Scope } from '../../../kernel/access/directives.ts';
import type { Context } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { ifGiven } from '../../../kernel/database/conditions.ts';
import { findOwned } from '../../../kernel/database/tenant-owned.ts';
import type { Page } from '../../../kernel/pagination/connection.ts';
import { connectionOf, PageArgs } from '../../../kernel/pagination/connection.ts';
import { NEWEST_FIRST, paginate } from '../../../kernel/pagination/paginate.ts';
import { imageUrl } from '../../../platform/files/images.ts';
import { rafflesRead } from '../scopes.ts';
import { lastNumberOf, Raffle, RaffleStatus } from './raffle.entity.ts';

const RaffleConnection = connectionOf(Raffle);

@InputType()
class RaffleFilter {
  @Field(() => RaffleStatus, nullable)
  status?: RaffleStatus | null;
}

@Resolver(() => Raffle)
export class RaffleResolver {
  @Query(() => RaffleConnection, { description: 'Newest first.' })
  @Scope({ role: 'viewer', key: rafflesRead })
  raffles(
    @Ctx() ctx: Context,
    @Args() page: PageArgs,
    @Arg('filter', () => RaffleFilter, nullable) filter?: RaffleFilter | null,
  ): Promise<Page<Raffle>> {
    return paginate(ctx, Raffle, page, {
      order: NEWEST_FIRST,
      filter,
      where: (row) => [ifGiven(filter?.status, (status) => row('status', '=', status))],
    });
  }

  @Query(() => Raffle)
  @Scope({ role: 'viewer', key: rafflesRead })
  raffle(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<Raffle> {
    return findOwned(ctx, Raffle, id);
  }

  @FieldResolver(() => Int)
  @SameScope()
  lastNumber(@Root() raffle: Readonly<Raffle>): number {
    return lastNumberOf(raffle);
  }

  @FieldResolver(() => String, nullable)
  @SameScope()
  imageUrl(@Ctx() ctx: Context, @Root() raffle: Readonly<Raffle>): string | null {
    return imageUrl(ctx, raffle.imageId);
  }
}
