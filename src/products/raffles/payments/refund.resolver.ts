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
import type { Context, Transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { ifGiven } from '../../../kernel/database/conditions.ts';
import type { Subject } from '../../../kernel/mutations/change.ts';
import { Change, withAmounts } from '../../../kernel/mutations/change.ts';
import type { Page } from '../../../kernel/pagination/connection.ts';
import { connectionOf, PageArgs } from '../../../kernel/pagination/connection.ts';
import { NEWEST_FIRST, paginate } from '../../../kernel/pagination/paginate.ts';
import { id as uuid, validate } from '../../../kernel/validation.ts';
import { IncludeBuyerArgs } from '../buyers/buyer-details.ts';
import { loadOrder } from '../orders/find-orders.ts';
import { aboutOrderTotal, Order } from '../orders/order.entity.ts';
import { OrderPayload } from '../orders/selling.resolver.ts';
import { RefundOwed } from './refund-owed.entity.ts';
import type { Settlement } from './refunds.ts';
import { refundOrder, settleRefund } from './refunds.ts';

const RefundOwedConnection = connectionOf(RefundOwed);

@ObjectType()
class RefundOwedPayload {
  @Field(() => RefundOwed)
  refundOwed!: RefundOwed;
}

function aboutRefund({ refundOwed, order }: Settlement): Subject {
  const facts = { orderId: order.id };
  return withAmounts({ type: 'RefundOwed', id: refundOwed.id, name: order.code, facts }, [
    refundOwed,
  ]);
}

@Resolver(() => RefundOwed)
export class RefundResolver {
  @Query(() => RefundOwedConnection, { description: 'Whom to repay, newest first.' })
  @Scope({ role: 'viewer' })
  refundsOwed(
    @Ctx() ctx: Context,
    @Args() page: PageArgs,
    @Args() _include: IncludeBuyerArgs,
    @Arg('raffleId', () => ID, nullable) raffleId?: string | null,
  ): Promise<Page<RefundOwed>> {
    const filter = validate(z.object({ raffleId: uuid.nullish() }), { raffleId });
    return paginate(ctx, RefundOwed, page, {
      order: NEWEST_FIRST,
      filter,
      where: (row) => [
        row('settledAt', 'is', null),
        ifGiven(filter.raffleId, (id) => row('raffleId', '=', id)),
      ],
    });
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
  @Change({ subject: aboutOrderTotal })
  async refundOrder(
    @Ctx() tx: Transaction,
    @Arg('id', () => ID) id: string,
  ): Promise<OrderPayload> {
    return { order: await refundOrder(tx, id) };
  }

  @Mutation(() => RefundOwedPayload, { description: 'Records that a refund owed was paid.' })
  @Scope({ role: 'staff' })
  @Change({ subject: aboutRefund })
  settleRefund(@Ctx() tx: Transaction, @Arg('id', () => ID) id: string): Promise<Settlement> {
    return settleRefund(tx, id);
  }
}
