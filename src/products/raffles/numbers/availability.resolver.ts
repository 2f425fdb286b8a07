import {
  Args,
  ArgsType,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Int,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { SameScope, Scope } from '../../../kernel/access/directives.ts';
import { present } from '../../../kernel/collections.ts';
import type { Context } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { selectByKeys } from '../../../kernel/database/rows.sql.ts';
import { findOwned } from '../../../kernel/database/tenant-owned.ts';
import { defineLoader } from '../../../kernel/loader.ts';
import { Raffle } from '../raffles/raffle.entity.ts';
import { rafflesRead } from '../scopes.ts';
import { Availability, countNumbers, NumberCounts, readAvailability } from './availability.ts';
import { NumberStock } from './stock.entity.ts';

const loadStock = defineLoader(async (ctx, raffleIds) => {
  const stocks = await selectByKeys(ctx, NumberStock, 'raffleId', raffleIds);
  return (raffleId) => present(stocks.get(raffleId));
});

@ArgsType()
export class AvailabilityArgs {
  @Field(() => ID)
  raffleId!: string;

  @Field(() => Int, {
    ...nullable,
    description: 'Where the window starts; by default, the first number.',
  })
  from?: number | null;

  @Field(() => Int, {
    ...nullable,
    description: 'Where it ends. It spans 10,000 numbers by default, and 100,000 at most.',
  })
  to?: number | null;
}

@Resolver(() => Raffle)
export class AvailabilityResolver {
  @Query(() => Availability, { complexity: 5000 })
  @Scope({ role: 'viewer', key: rafflesRead })
  async availability(@Ctx() ctx: Context, @Args() args: AvailabilityArgs): Promise<Availability> {
    return readAvailability(ctx, await findOwned(ctx, Raffle, args.raffleId), args);
  }

  @FieldResolver(() => NumberCounts)
  @SameScope()
  async counts(@Ctx() ctx: Context, @Root() raffle: Readonly<Raffle>): Promise<NumberCounts> {
    return countNumbers(raffle.numberCount, await loadStock(ctx, raffle.id));
  }
}
