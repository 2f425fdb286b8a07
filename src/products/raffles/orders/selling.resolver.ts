import { Arg, Ctx, Field, ID, Int, Mutation, ObjectType, Resolver } from 'type-graphql';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Context } from '../../../kernel/context.ts';
import { loadTenant } from '../../../platform/tenants/current-tenant.ts';
import { loadRaffle } from '../raffles/load-raffle.ts';
import { ordersWrite } from '../scopes.ts';
import { cancelOrder } from './end-holds.ts';
import { extendHold } from './extend-hold.ts';
import { Order } from './order.entity.ts';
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
    loadTenant.prime(ctx, reservation.tenant.id, reservation.tenant);
    return reservation;
  }

  @Mutation(() => OrderPayload, {
    description: "Adds minutes to a hold, up to the raffle's closing time.",
  })
  @Scope({ role: 'staff' })
  async extendHold(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('minutes', () => Int) minutes: number,
  ): Promise<OrderPayload> {
    return { order: await extendHold(ctx, id, minutes) };
  }

  @Mutation(() => OrderPayload, { description: 'Cancels an unpaid order and frees its numbers.' })
  @Scope({ role: 'staff' })
  async cancelOrder(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<OrderPayload> {
    return { order: await cancelOrder(ctx, id) };
  }
}
