import { Field, ObjectType } from 'type-graphql';
import type { Instant } from '../../../kernel/clock.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { Cents, Currency, DateTime } from '../../../kernel/graphql/scalars.ts';
import type { Raffle } from '../raffles/raffle.entity.ts';
import type { Order } from './order.entity.ts';

@ObjectType({ simpleResolvers: true, description: 'What to tell the buyer so that they can pay.' })
export class PaymentInstructions {
  @Field(() => Cents)
  amountCents!: number;

  @Field(() => Currency)
  currency!: string;

  @Field(() => String, { description: 'To quote with the payment.' })
  reference!: string;

  @Field(() => DateTime, nullable)
  payBy!: Instant | null;

  @Field(() => String, { ...nullable, description: "The organizer's own words." })
  note!: string | null;
}

export function paymentInstructions(order: Order, raffle: Raffle): PaymentInstructions {
  return {
    amountCents: order.totalCents,
    currency: order.currency,
    reference: order.code,
    payBy: order.expiresAt,
    note: raffle.paymentNote,
  };
}
