import { Ctx, Field, Int, ObjectType, Query, Resolver } from 'type-graphql';
import { Scope } from '../../kernel/access/directives.ts';
import type { Context } from '../../kernel/context.ts';
import { countWaiting } from './attention.sql.ts';

@ObjectType({
  simpleResolvers: true,
  description: 'What waits for staff. Each count stops at 1,000.',
})
class RaffleAttention {
  @Field(() => Int)
  pendingOrders!: number;

  @Field(() => Int)
  refundsOwed!: number;

  @Field(() => Int, { description: "Buyers' tickets that are open or in progress." })
  openSupportTickets!: number;
}

@Resolver()
export class AttentionResolver {
  @Query(() => RaffleAttention, { complexity: 1000 })
  @Scope({ role: 'viewer' })
  raffleAttention(@Ctx() ctx: Context): Promise<RaffleAttention> {
    return countWaiting(ctx);
  }
}
