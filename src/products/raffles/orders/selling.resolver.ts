import { Arg, Ctx, Field, ID, InputType, Mutation, ObjectType, Resolver } from 'type-graphql';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Context } from '../../../kernel/context.ts';
import { loadRaffle } from '../raffles/load-raffle.ts';
import { ordersWrite } from '../scopes.ts';
import { cancelOrder } from './cancel-order.ts';
import { confirmPayment } from './confirm-payment.ts';
import { Order } from './order.entity.ts';
import { ReserveNumbersInput } from './reservation-request.ts';
import { reserveNumbers } from './reserve-numbers.ts';

@InputType()
class ConfirmPaymentInput {
  @Field(() => ID, { description: "The order's id or its code." })
  orderId!: string;
}

@ObjectType()
class OrderPayload {
  @Field(() => Order)
  order!: Order;
}

@ObjectType()
class ReservationPayload extends OrderPayload {
  @Field(() => Boolean, { description: 'An earlier request with this key made the order.' })
  replayed!: boolean;
}

@Resolver()
export class SellingResolver {
  @Mutation(() => ReservationPayload, { description: 'Holds numbers for a buyer until they pay.' })
  @Scope({ role: 'staff', key: ordersWrite })
  async reserveNumbers(
    @Ctx() ctx: Context,
    @Arg('input') input: ReserveNumbersInput,
  ): Promise<ReservationPayload> {
    const reservation = await reserveNumbers(
      ctx,
      input,
      ctx.actor.kind === 'key' ? 'api' : 'dashboard',
    );
    loadRaffle.prime(ctx, reservation.raffle.id, reservation.raffle);
    return reservation;
  }

  @Mutation(() => OrderPayload, {
    description: "Records the order's total as paid and issues its tickets.",
  })
  @Scope({ role: 'staff' })
  async confirmPayment(
    @Ctx() ctx: Context,
    @Arg('input') input: ConfirmPaymentInput,
  ): Promise<OrderPayload> {
    return { order: await confirmPayment(ctx, input.orderId) };
  }

  @Mutation(() => OrderPayload, { description: 'Cancels an unpaid order and frees its numbers.' })
  @Scope({ role: 'staff' })
  async cancelOrder(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<OrderPayload> {
    return { order: await cancelOrder(ctx, id) };
  }
}
