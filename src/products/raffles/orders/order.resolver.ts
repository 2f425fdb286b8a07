import type { GraphQLResolveInfo } from 'graphql';
import { Arg, Args, Ctx, FieldResolver, ID, Query, Resolver, Root } from 'type-graphql';
import { SameScope, Scope } from '../../../kernel/access/directives.ts';
import type { Context } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { Direct } from '../../../kernel/graphql/direct.ts';
import type { Page } from '../../../kernel/pagination/connection.ts';
import { connectionOf, PageArgs } from '../../../kernel/pagination/connection.ts';
import { isRevealed } from '../../../platform/privacy/disclosures.ts';
import { BUYER, BuyerDetails, IncludeBuyerArgs } from '../buyers/buyer-details.ts';
import { loadRaffle } from '../raffles/load-raffle.ts';
import { Raffle } from '../raffles/raffle.entity.ts';
import { ordersRead, rafflesRead } from '../scopes.ts';
import { findOrder, listOrders, OrderFilter } from './find-orders.ts';
import { Order } from './order.entity.ts';

const OrderConnection = connectionOf(Order);

@Resolver(() => Order)
export class OrderResolver {
  @Query(() => OrderConnection, { description: 'Newest first.' })
  @Scope({ role: 'viewer', key: ordersRead })
  orders(
    @Ctx() ctx: Context,
    @Args() page: PageArgs,
    @Args() _include: IncludeBuyerArgs,
    @Arg('filter', () => OrderFilter, nullable) filter?: OrderFilter | null,
  ): Promise<Page<Order>> {
    return listOrders(ctx, page, filter ?? {});
  }

  @Query(() => Order)
  @Scope({ role: 'viewer', key: ordersRead })
  order(
    @Ctx() ctx: Context,
    @Arg('id', () => ID, { description: "The order's id or its code." }) id: string,
    @Args() _include: IncludeBuyerArgs,
  ): Promise<Order> {
    return findOrder(ctx, id);
  }

  @FieldResolver(() => BuyerDetails)
  @Direct()
  @SameScope()
  buyer(order: Order): BuyerDetails {
    const { buyerId, buyerName, buyerEmail, buyerPhone } = order;
    return { personId: buyerId, name: buyerName, email: buyerEmail, phone: buyerPhone };
  }

  @FieldResolver(() => Boolean, { description: 'Whether `buyer` is in full rather than masked.' })
  @Direct()
  @SameScope()
  piiIncluded(_order: Order, _args: unknown, ctx: Context, info: GraphQLResolveInfo): boolean {
    return isRevealed(ctx, BUYER, info);
  }

  @FieldResolver(() => Raffle)
  @Scope({ role: 'viewer', key: rafflesRead })
  raffle(@Ctx() ctx: Context, @Root('raffleId') raffleId: string): Promise<Raffle> {
    return loadRaffle(ctx, raffleId);
  }
}
