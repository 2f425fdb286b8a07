import { Arg, Ctx, Field, Int, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { Scope } from '../../../kernel/access/directives.ts';
import { MINUTE, SECOND } from '../../../kernel/clock.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { actingAs } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { ValidationError } from '../../../kernel/errors.ts';
import { Cents } from '../../../kernel/graphql/scalars.ts';
import type { BatchedCommit } from '../../../kernel/mutations/change.ts';
import { BatchedChange, Change } from '../../../kernel/mutations/change.ts';
import { throttleVisitor } from '../../../platform/limits/visitors.ts';
import { loadTenant } from '../../../platform/tenants/current-tenant.ts';
import { cancelOrder } from '../orders/end-holds.ts';
import { orderToken, visitOrder } from '../orders/order-links.ts';
import type { Order } from '../orders/order.entity.ts';
import { OrderStatus } from '../orders/order.entity.ts';
import { ReserveNumbersInput } from '../orders/reservation-request.ts';
import { reserveNumbers } from '../orders/reserve-numbers.ts';
import { paymentInstructions, PaymentInstructions } from '../payments/payment-instructions.ts';
import { orderProblems } from '../problems/order-problems.ts';
import { loadRaffle } from '../raffles/load-raffle.ts';
import { loadTicketsOfOrder } from '../tickets/find-tickets.ts';
import { PublicRaffle, toPublicRaffle } from './public-raffle.ts';
import { visitRaffle } from './visit-raffle.ts';

@ObjectType({ simpleResolvers: true })
class BuyerTicket {
  @Field(() => Int)
  number!: number;

  @Field(() => String)
  code!: string;
}

@ObjectType({
  simpleResolvers: true,
  description: 'An order as its link shows it. Links get forwarded, so it has no personal data.',
})
class BuyerOrder {
  @Field(() => String, { description: "The end of the order's link." })
  token!: string;

  @Field(() => String)
  code!: string;

  @Field(() => OrderStatus)
  status!: OrderStatus;

  @Field(() => [Int])
  numbers!: number[];

  @Field(() => Cents)
  totalCents!: number;

  @Field(() => Int, { description: "Of the hold, by the server's clock." })
  secondsLeft!: number;

  @Field(() => PaymentInstructions, { ...nullable, description: 'While the hold lasts.' })
  paymentInstructions!: PaymentInstructions | null;

  @Field(() => [BuyerTicket])
  tickets!: BuyerTicket[];

  @Field(() => PublicRaffle)
  raffle!: PublicRaffle;
}

async function toBuyerOrder(visit: Context, order: Order): Promise<BuyerOrder> {
  const raffle = await loadRaffle(visit, order.raffleId);
  const tenant = await loadTenant(visit, order.tenantId);
  const isPayable = order.status === 'pending' && !raffle.holdsEnding;
  const heldUntil = isPayable && order.expiresAt ? Date.parse(order.expiresAt) : 0;
  const secondsLeft = Math.max(0, Math.ceil((heldUntil - visit.clock.now()) / SECOND));
  // Field by field: a mutation's result is stored for repeats, where no erasure would find a buyer.
  return {
    code: order.code,
    status: order.status,
    numbers: order.numbers,
    totalCents: order.totalCents,
    token: orderToken(visit, order.id),
    secondsLeft,
    paymentInstructions: secondsLeft > 0 ? paymentInstructions(visit, order, raffle, tenant) : null,
    tickets: await loadTicketsOfOrder(visit, order.id),
    raffle: await toPublicRaffle(visit, raffle),
  };
}

@Resolver()
export class BuyerOrderResolver {
  @Query(() => BuyerOrder, { complexity: 20_000 })
  @Scope({ role: 'anyone' })
  async buyerOrder(@Ctx() ctx: Context, @Arg('token') token: string): Promise<BuyerOrder> {
    const { visit, order } = await visitOrder(ctx, token, 'read');
    return toBuyerOrder(visit, order);
  }

  @Mutation(() => BuyerOrder, { complexity: 30_000, description: 'Reserves on the `web` channel.' })
  @Scope({ role: 'anyone' })
  @BatchedChange({ subject: null })
  async reserveAsBuyer(
    @Ctx() ctx: Context,
    @Arg('input') input: ReserveNumbersInput,
  ): Promise<BatchedCommit<BuyerOrder>> {
    if (input.externalRef)
      throw new ValidationError({ externalRef: orderProblems.integratorsOnly() });
    const { visit } = await visitRaffle(ctx, input.raffleId, 'change');
    return async (within) => {
      const asVisitor = actingAs(within, visit.actor);
      const { order } = await reserveNumbers(asVisitor, input, 'web');
      return toBuyerOrder(asVisitor, order);
    };
  }

  @Mutation(() => BuyerOrder, { complexity: 20_000, description: 'Cancels an unpaid order.' })
  @Scope({ role: 'anyone' })
  @Change({ subject: null })
  async cancelAsBuyer(@Ctx() tx: Transaction, @Arg('token') token: string): Promise<BuyerOrder> {
    const { visit, order } = await visitOrder(tx, token, 'change');
    const cancelled = await cancelOrder(visit, order.id);
    // Cancelling frees a share at once, so this is what bounds reserving over and over.
    await throttleVisitor(tx, `cancellations:${order.tenantId}`, {
      perBrowser: 30,
      perAddress: 300,
      lengthMs: 10 * MINUTE,
    });
    return toBuyerOrder(visit, cancelled);
  }
}
