import { Arg, Ctx, Field, ID, Int, Mutation, ObjectType, Resolver } from 'type-graphql';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import type { BatchedCommit } from '../../../kernel/mutations/change.ts';
import { BatchedChange, Change } from '../../../kernel/mutations/change.ts';
import { ordersWrite } from '../scopes.ts';
import { cancelOrder } from './end-holds.ts';
import { extendHold } from './extend-hold.ts';
import { aboutOrder, Order } from './order.entity.ts';
import { ReserveNumbersInput } from './reservation-request.ts';
import { reserveNumbers } from './reserve-numbers.ts';

@ObjectType()
export class OrderPayload {
  @Field(() => Order)
  order!: Order;
}

@ObjectType()
export class ReservationPayload extends OrderPayload {
  @Field(() => Boolean, { description: 'An earlier request with this key made the order.' })
  replayed!: boolean;
}

@Resolver()
export class SellingResolver {
  @Mutation(() => ReservationPayload, { description: 'Holds numbers for a buyer until they pay.' })
  @Scope({ role: 'staff', key: ordersWrite })
  @BatchedChange({ subject: aboutOrder })
  reserveNumbers(
    @Ctx() ctx: Context,
    @Arg('input') input: ReserveNumbersInput,
  ): BatchedCommit<ReservationPayload> {
    const channel = ctx.actor.kind === 'key' ? 'api' : 'dashboard';
    return (within) => reserveNumbers(within, input, channel);
  }

  @Mutation(() => OrderPayload, {
    description: "Adds minutes to a hold, up to the raffle's closing time.",
  })
  @Scope({ role: 'staff' })
  @Change({ subject: aboutOrder })
  async extendHold(
    @Ctx() tx: Transaction,
    @Arg('id', () => ID) id: string,
    @Arg('minutes', () => Int) minutes: number,
  ): Promise<OrderPayload> {
    return { order: await extendHold(tx, id, minutes) };
  }

  @Mutation(() => OrderPayload, { description: 'Cancels an unpaid order and frees its numbers.' })
  @Scope({ role: 'staff' })
  @Change({ subject: aboutOrder })
  async cancelOrder(
    @Ctx() tx: Transaction,
    @Arg('id', () => ID) id: string,
  ): Promise<OrderPayload> {
    return { order: await cancelOrder(tx, id) };
  }
}
