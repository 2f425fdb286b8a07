import {
  Arg,
  Ctx,
  Field,
  FieldResolver,
  ID,
  InputType,
  Mutation,
  ObjectType,
  Resolver,
  Root,
} from 'type-graphql';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { KermesError } from '../../../kernel/errors.ts';
import type { Subject } from '../../../kernel/mutations/change.ts';
import { Change, withAmounts } from '../../../kernel/mutations/change.ts';
import { readerFor } from '../../../kernel/reader-for.ts';
import { loadMovements } from '../../../platform/payments/ledger.ts';
import { MoneyMovement } from '../../../platform/payments/money-movement.entity.ts';
import { loadTenant } from '../../../platform/tenants/current-tenant.ts';
import { aboutOrderTotal, Order, totalOf } from '../orders/order.entity.ts';
import { ReserveNumbersInput } from '../orders/reservation-request.ts';
import { OrderPayload, ReservationPayload } from '../orders/selling.resolver.ts';
import { loadRaffle } from '../raffles/load-raffle.ts';
import { ordersWrite } from '../scopes.ts';
import { confirmPayment, confirmPayments } from './confirm-payments.ts';
import { PaymentInstructions, paymentInstructions } from './payment-instructions.ts';
import { acceptLatePayment } from './receive-payment.ts';
import { recordCashSale } from './record-cash-sale.ts';
import { RefundOwed } from './refund-owed.entity.ts';

@InputType()
class ConfirmPaymentInput {
  @Field(() => ID, { description: "The order's id or its code." })
  orderId!: string;
}

@ObjectType()
class Confirmation {
  @Field(() => ID, { description: 'As it was given.' })
  orderId!: string;

  @Field(() => Order, { ...nullable, description: 'Set if it was confirmed.' })
  order?: Order;

  @Field(() => String, nullable)
  errorCode?: string;

  @Field(() => String, nullable)
  errorMessage?: string;
}

const MAX_CODES_NAMED = 10;

function aboutConfirmed(confirmations: Confirmation[]): Subject {
  const orders = [...new Set(confirmations.flatMap(({ order }) => order ?? []))];
  const codes = orders.map(({ code }) => code);
  const named = codes.length > MAX_CODES_NAMED ? [...codes.slice(0, MAX_CODES_NAMED), '…'] : codes;
  return withAmounts({ type: 'Order', name: named.join(', ') || undefined }, orders.map(totalOf));
}

@ObjectType()
class LatePaymentPayload extends OrderPayload {
  @Field(() => RefundOwed, { ...nullable, description: 'Set if the order could not be revived.' })
  refundOwed!: RefundOwed | null;
}

@Resolver(() => Order)
export class PaymentResolver {
  @FieldResolver(() => PaymentInstructions, {
    ...nullable,
    description: 'Null unless the order is pending.',
  })
  @Scope({ role: 'staff', key: ordersWrite })
  async paymentInstructions(
    @Ctx() ctx: Context,
    @Root() order: Readonly<Order>,
  ): Promise<PaymentInstructions | null> {
    if (order.status !== 'pending') return null;
    const raffle = await loadRaffle(ctx, order.raffleId);
    if (raffle.holdsEnding) return null;
    return paymentInstructions(ctx, order, raffle, await loadTenant(ctx, order.tenantId));
  }

  @FieldResolver(() => [MoneyMovement], { description: 'Oldest first.' })
  @Scope({ role: 'viewer' })
  movements(@Ctx() ctx: Context, @Root('id') id: string): Promise<MoneyMovement[]> {
    return loadMovements(ctx, id);
  }

  @Mutation(() => OrderPayload, {
    description: "Records the order's total as paid and issues its tickets.",
  })
  @Scope({ role: 'staff' })
  @Change({ subject: aboutOrderTotal })
  async confirmPayment(
    @Ctx() tx: Transaction,
    @Arg('input') input: ConfirmPaymentInput,
  ): Promise<OrderPayload> {
    return { order: await confirmPayment(tx, input.orderId) };
  }

  @Mutation(() => [Confirmation], {
    description: 'Up to 200 orders. One that fails does not stop the others.',
  })
  @Scope({ role: 'staff' })
  @Change({ subject: aboutConfirmed })
  async confirmPayments(
    @Ctx() tx: Transaction,
    @Arg('orderIds', () => [ID]) orderIds: string[],
  ): Promise<Confirmation[]> {
    const outcomes = await confirmPayments(tx, orderIds);
    const reader = readerFor(tx.catalog, tx.language);
    return orderIds.map((orderId, index) => {
      const outcome = outcomes[index];
      return outcome instanceof KermesError
        ? { orderId, errorCode: outcome.code, errorMessage: reader.message(outcome.problems) }
        : { orderId, order: outcome };
    });
  }

  @Mutation(() => LatePaymentPayload, {
    description:
      'Revives an expired order if its numbers are free and sales are open. Otherwise the money is owed back.',
  })
  @Scope({ role: 'staff' })
  @Change({ subject: aboutOrderTotal })
  acceptLatePayment(
    @Ctx() tx: Transaction,
    @Arg('input') input: ConfirmPaymentInput,
  ): Promise<LatePaymentPayload> {
    return acceptLatePayment(tx, input.orderId);
  }

  @Mutation(() => ReservationPayload, { description: 'Reserves and pays in one step.' })
  @Scope({ role: 'staff' })
  @Change({ subject: aboutOrderTotal })
  recordCashSale(
    @Ctx() tx: Transaction,
    @Arg('input') input: ReserveNumbersInput,
  ): Promise<ReservationPayload> {
    return recordCashSale(tx, input);
  }
}
