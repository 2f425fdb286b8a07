import { Field, ID, InputType, Int } from 'type-graphql';
import { z } from 'zod';
import { givenEntries } from '../../../kernel/collections.ts';
import type { Context } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { ValidationError } from '../../../kernel/errors.ts';
import { emailAddress, integer, line, says, validate } from '../../../kernel/validation.ts';
import { browserOf } from '../../../platform/limits/visitors.ts';
import { fieldProblems } from '../../../wording/field-problems.ts';
import { orderProblems } from '../problems/order-problems.ts';
import { MAX_PER_ORDER } from '../raffles/raffle-terms.ts';
import type { OrderChannel } from './order.entity.ts';

@InputType()
export class ReserveNumbersInput {
  @Field(() => ID)
  raffleId!: string;

  @Field(() => String, {
    description:
      '8 to 64 letters, digits, `_` or `-`. Repeating a request with it returns the same order.',
  })
  idempotencyKey!: string;

  @Field(() => String)
  buyerName!: string;

  @Field(() => String, nullable)
  buyerEmail?: string | null;

  @Field(() => String, {
    description: "As dialled in the raffle's country, or with `+` and a country code.",
  })
  buyerPhone!: string;

  @Field(() => Boolean, {
    description: 'Whether the buyer agrees to WhatsApp messages about the order.',
  })
  whatsappConsent!: boolean;

  @Field(() => Boolean, { description: 'Must be true: the buyer states that they are an adult.' })
  ageConfirmed!: boolean;

  @Field(() => Int, {
    ...nullable,
    description: 'How many random numbers. Give this or `numbers`.',
  })
  quantity?: number | null;

  @Field(() => [Int], {
    ...nullable,
    description: 'The chosen numbers: all are reserved, or none.',
  })
  numbers?: number[] | null;

  @Field(() => String, { ...nullable, description: 'Your own reference. It is not masked.' })
  externalRef?: string | null;
}

/** What an idempotency key stands for. An optional input that was left out is null. */
interface ReservationContent {
  buyerName: string;
  buyerEmail: string | null;
  typedPhone: string;
  whatsappConsent: boolean;
  externalRef: string | null;
  qty: number;
  /** Null asks for random numbers. */
  chosen: number[] | null;
}

/** A reservation that is well formed. Whether the raffle allows it is decided under its lock. */
export interface ReservationRequest extends ReservationContent {
  idempotencyKey: string;
  requestDigest: string;
  visitorDigest: string | null;
  browserDigest: string | null;
  traceParent: string | null;
  channel: OrderChannel;
}

const rules = z.object({
  idempotencyKey: z.string().regex(/^[\w-]{8,64}$/, says(orderProblems.badIdempotencyKey())),
  buyerName: line(120),
  buyerEmail: emailAddress.nullish(),
  buyerPhone: line(40),
  whatsappConsent: z.boolean(),
  ageConfirmed: z.literal(true, says(orderProblems.notAdult())),
  quantity: integer(1, MAX_PER_ORDER).nullish(),
  numbers: z
    .array(z.int())
    .min(1, says(fieldProblems.empty()))
    .max(MAX_PER_ORDER, says(orderProblems.tooManyNumbers({ most: MAX_PER_ORDER })))
    .refine(
      (numbers) => new Set(numbers).size === numbers.length,
      says(orderProblems.repeatedNumber()),
    )
    .nullish(),
  externalRef: line(120).nullish(),
});

/**
 * Orders store a digest of this text, so the same request must give it for ever. The inputs of
 * 0.2.0 keep their places. Any later one follows under its name, and only when it is given.
 */
function canonicalText(raffleId: string, content: ReservationContent): string {
  const { buyerName, buyerEmail, typedPhone, whatsappConsent, externalRef, qty, chosen, ...later } =
    content;
  const placed = [buyerName, buyerEmail, typedPhone, whatsappConsent, externalRef, qty, chosen];
  return JSON.stringify([raffleId, ...placed, ...givenEntries(later)]);
}

export function toReservationRequest(
  ctx: Context,
  input: ReserveNumbersInput,
  channel: OrderChannel,
): ReservationRequest {
  const given = validate(rules, input);
  const qty = given.quantity ?? given.numbers?.length;
  if (qty === undefined || (given.quantity && given.numbers)) {
    throw new ValidationError({ quantity: orderProblems.quantityOrNumbers() });
  }
  const content: ReservationContent = {
    buyerName: given.buyerName,
    buyerEmail: given.buyerEmail ?? null,
    typedPhone: given.buyerPhone,
    whatsappConsent: given.whatsappConsent,
    externalRef: given.externalRef ?? null,
    qty,
    chosen: given.numbers?.toSorted((a, b) => a - b) ?? null,
  };
  const raffleId = input.raffleId.toLowerCase();
  const visitor = channel === 'web' ? ctx.visitor : null;
  const browser = visitor && browserOf(ctx);
  return {
    ...content,
    channel,
    traceParent: ctx.traceParent,
    // Apart from the integrator's keys, which a visitor could otherwise use up or replay.
    idempotencyKey: channel === 'web' ? `web:${given.idempotencyKey}` : given.idempotencyKey,
    visitorDigest: visitor && ctx.keyring.digest(`${raffleId} ${visitor.address}`),
    browserDigest: browser && ctx.keyring.digest(`${raffleId} ${browser}`),
    requestDigest: ctx.keyring.digest(canonicalText(raffleId, content)),
  };
}
