import { Args, ArgsType, Ctx, Field, ID, ObjectType, Query, Resolver } from 'type-graphql';
import { z } from 'zod';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Context } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import type { Enum } from '../../../kernel/graphql/enums.ts';
import { defineEnum } from '../../../kernel/graphql/enums.ts';
import { Cents, Currency, TimeBound } from '../../../kernel/graphql/scalars.ts';
import type { Page } from '../../../kernel/pagination/connection.ts';
import { connectionOf, PageArgs } from '../../../kernel/pagination/connection.ts';
import { paginateInMemory } from '../../../kernel/pagination/in-memory.ts';
import { id, timeZone, validate } from '../../../kernel/validation.ts';
import { sumSales } from '../../../platform/payments/sum-sales.ts';
import { RAFFLES } from '../product.ts';
import { salesRead } from '../scopes.ts';

const SalesGrouping = defineEnum('SalesGrouping', ['raffle', 'day']);
type SalesGrouping = Enum<typeof SalesGrouping>;

@ObjectType({
  simpleResolvers: true,
  description: 'The sum of the money movements in one currency.',
})
export class Sales {
  @Field(() => ID, { ...nullable, description: 'Set when grouped by raffle.' })
  raffleId!: string | null;

  @Field(() => String, { ...nullable, description: 'Set when grouped by day, as 2026-11-01.' })
  day!: string | null;

  @Field(() => Currency)
  currency!: string;

  @Field(() => Cents)
  grossCents!: number;

  @Field(() => Cents)
  refundedCents!: number;

  @Field(() => Cents)
  netCents!: number;
}

const SalesConnection = connectionOf(Sales);

@ArgsType()
class SalesArgs extends PageArgs {
  @Field(() => TimeBound, { ...nullable, description: 'Money that moved at or after this.' })
  from?: string | null;

  @Field(() => TimeBound, {
    ...nullable,
    description: 'Money that moved at or before this. A day counts whole.',
  })
  to?: string | null;

  @Field(() => ID, nullable)
  raffleId?: string | null;

  @Field(() => SalesGrouping, nullable)
  groupBy?: SalesGrouping | null;

  @Field(() => String, {
    ...nullable,
    description: 'Where days begin, such as America/Sao_Paulo. By default UTC.',
  })
  timeZone?: string | null;
}

const rules = z.object({ raffleId: id.nullish(), timeZone: timeZone.nullish() });

@Resolver()
export class SalesResolver {
  @Query(() => SalesConnection, { description: 'Currencies are never mixed or converted.' })
  @Scope({ role: 'viewer', key: salesRead })
  async sales(@Ctx() ctx: Context, @Args() args: SalesArgs): Promise<Page<Sales>> {
    const given = validate(rules, args);
    const query = {
      product: RAFFLES,
      accountId: given.raffleId,
      from: args.from,
      to: args.to,
      timeZone: given.timeZone ?? 'UTC',
      groupBy: args.groupBy === 'raffle' ? ('account' as const) : args.groupBy,
    };
    const sums = await sumSales(ctx, query);
    const rows = sums.map((sum) => ({ ...sum, raffleId: sum.accountId }));
    return paginateInMemory<Sales>(ctx, rows, args, {
      name: Sales.name,
      filter: query,
      sortKey: ({ raffleId, day, currency }) => `${raffleId ?? day ?? ''} ${currency}`,
    });
  }
}
