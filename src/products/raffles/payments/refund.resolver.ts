import {
  Arg,
  Args,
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
import { z } from 'zod';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Context } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { sql, when } from '../../../kernel/database/sql.ts';
import type { Page } from '../../../kernel/pagination/connection.ts';
import { connectionOf, PageArgs } from '../../../kernel/pagination/connection.ts';
import { paginateOwned } from '../../../kernel/pagination/keyset.ts';
import { id as uuid, validate } from '../../../kernel/validation.ts';
import { IncludeBuyerArgs } from '../buyers/buyer-details.ts';
import { loadOrder } from '../orders/find-orders.ts';
import { Order } from '../orders/order.entity.ts';
import { OrderPayload } from '../orders/selling.resolver.ts';
import { RefundOwed } from './refund-owed.entity.ts';
import { refundOrder, settleRefund } from './refunds.ts';

const RefundOwedConnection = connectionOf(RefundOwed);

@ObjectType()
class RefundOwedPayload {
  @Field(() => RefundOwed)
  refundOwed!: RefundOwed;
}

@Resolver(() => RefundOwed)
export class RefundResolver {
  @Query(() => RefundOwedConnection, { description: 'Whom to repay, newest first.' })
  @Scope({ role: 'viewer' })
  refundsOwed(
    @Ctx() ctx: Context,
    @Args() page: PageArgs,
    @Args() _readByTheGuard: IncludeBuyerArgs,
    @Arg('raffleId', () => ID, nullable) raffleId?: string | null,
  ): Promise<Page<RefundOwed>> {
    const filter = validate(z.object({ raffleId: uuid.nullish() }), { raffleId });
    const conditions = sql`and settled_at is null ${when(filter.raffleId, (id) => sql`and raffle_id = ${id}`)}`;
    return paginateOwned(ctx, RefundOwed, page, { conditions, filter });
  }

  @FieldResolver(() => Order)
  @Scope({ role: 'viewer' })
  order(@Ctx() ctx: Context, @Root('orderId') id: string): Promise<Order> {
    return loadOrder(ctx, id);
  }

  @Mutation(() => OrderPayload, {
    description:
      'Records that a paid order was repaid. Before closing, its tickets leave the draw.',
  })
  @Scope({ role: 'staff' })
  async refundOrder(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<OrderPayload> {
    return { order: await refundOrder(ctx, id) };
  }

  @Mutation(() => RefundOwedPayload, { description: 'Records that a refund owed was paid.' })
  @Scope({ role: 'staff' })
  async settleRefund(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
  ): Promise<RefundOwedPayload> {
    return { refundOwed: await settleRefund(ctx, id) };
  }
}
