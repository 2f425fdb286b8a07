import type { SelectQueryBuilder } from 'kysely';
import { Ctx, Field, Int, ObjectType, Query, Resolver } from 'type-graphql';
import { Scope } from '../../kernel/access/directives.ts';
import type { Context } from '../../kernel/context.ts';
import { Order } from './orders/order.entity.ts';
import { RefundOwed } from './payments/refund-owed.entity.ts';
import { SupportTicket } from './support/support-ticket.entity.ts';

const MAX_COUNT = 1000;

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
  async raffleAttention(@Ctx() ctx: Context): Promise<RaffleAttention> {
    const db = ctx.db.kysely({ Order, RefundOwed, SupportTicket });
    const pending = db.selectFrom('Order').where('status', '=', 'pending');
    const owed = db.selectFrom('RefundOwed').where('settledAt', 'is', null);
    const open = db
      .selectFrom('SupportTicket')
      .where('scope', '=', 'buyer_org')
      .where('status', 'in', ['open', 'in_progress']);
    const [pendingOrders, refundsOwed, openSupportTickets] = await Promise.all([
      countSome(ctx, pending),
      countSome(ctx, owed),
      countSome(ctx, open),
    ]);
    return { pendingOrders, refundsOwed, openSupportTickets };
  }
}

async function countSome<Tables, Table extends keyof Tables>(
  ctx: Context,
  rows: SelectQueryBuilder<Tables, Table, object>,
): Promise<number> {
  const found = rows
    .select((eb) => eb.lit(1).as('one'))
    .limit(MAX_COUNT)
    .as('found');
  const { count } = await ctx.db
    .kysely({})
    .selectFrom(found)
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  return count;
}
