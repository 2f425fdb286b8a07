import { Field, InputType, Int } from 'type-graphql';
import { z } from 'zod';
import type { Instant } from '../../../kernel/clock.ts';
import type { Context } from '../../../kernel/context.ts';
import { transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { newOwned } from '../../../kernel/database/tenant-owned.ts';
import { ValidationError } from '../../../kernel/errors.ts';
import { Cents, Currency, DateTime } from '../../../kernel/graphql/scalars.ts';
import { futureInstant, integer, line, paragraphs, validate } from '../../../kernel/validation.ts';
import { Country, countryOfCurrency } from '../../../platform/tenants/country.ts';
import { currentTenant, requireProduct } from '../../../platform/tenants/current-tenant.ts';
import { NumberPool } from '../numbers/number-pool.ts';
import { RAFFLES } from '../product.ts';
import { completeDrawRule, DrawRule } from './draw-rule.ts';
import { lastNumberOf, Raffle } from './raffle.entity.ts';

export const MAX_NUMBERS = 10_000_000;
export const MAX_PER_ORDER = 10_000;
/** Leaves the sum of many raffles exact in a JSON number. */
const MAX_TAKINGS_CENTS = 10 ** 14;

@InputType()
export class CreateRaffleInput {
  @Field(() => String)
  title!: string;

  @Field(() => String, nullable)
  description?: string | null;

  @Field(() => Currency)
  currency!: string;

  @Field(() => Cents)
  priceCents!: number;

  @Field(() => Int, { description: 'From 10 to 10,000,000.' })
  numberCount!: number;

  @Field(() => Int, { ...nullable, description: 'By default 0.' })
  firstNumber?: number | null;

  @Field(() => Int, { ...nullable, description: 'By default, the width of the last number.' })
  padding?: number | null;

  @Field(() => Country, {
    ...nullable,
    description: "By default the currency's, or else the tenant's.",
  })
  country?: Country | null;

  @Field(() => Int, { ...nullable, description: 'By default 15; at most 30 days.' })
  holdMinutes?: number | null;

  @Field(() => Int, { ...nullable, description: 'By default 1,000; at most 10,000.' })
  maxPerOrder?: number | null;

  @Field(() => Int, nullable)
  maxPerBuyer?: number | null;

  @Field(() => DrawRule, { ...nullable, description: 'By default, verifiable random.' })
  drawRule?: DrawRule | null;

  @Field(() => String, nullable)
  paymentNote?: string | null;

  @Field(() => DateTime, nullable)
  closesAt?: Instant | null;
}

const rules = z.object({
  title: line(160),
  description: paragraphs(10_000).nullish(),
  currency: z.string().refine(hasCents, 'must be a currency with cents, such as MXN or BRL'),
  priceCents: integer(1, MAX_TAKINGS_CENTS),
  numberCount: integer(10, MAX_NUMBERS),
  firstNumber: integer(0, 900_000_000).nullish(),
  padding: integer(1, 12).nullish(),
  holdMinutes: integer(1, 30 * 24 * 60).nullish(),
  maxPerOrder: integer(1, MAX_PER_ORDER).nullish(),
  maxPerBuyer: integer(1, MAX_NUMBERS).nullish(),
  paymentNote: paragraphs(1000).nullish(),
});

/** Writes two rows, whatever the size: numbers are stored only once they are taken. */
export async function createRaffle(ctx: Context, input: CreateRaffleInput): Promise<Raffle> {
  const given = validate(rules.extend({ closesAt: futureInstant(ctx.clock).nullish() }), input);
  if (given.priceCents * given.numberCount > MAX_TAKINGS_CENTS) {
    throw new ValidationError({ priceCents: 'times numberCount must be at most 10^14' });
  }
  const tenant = await currentTenant(ctx);
  requireProduct(tenant, RAFFLES);

  const numbering = {
    country: input.country ?? countryOfCurrency(given.currency) ?? tenant.country,
    firstNumber: given.firstNumber ?? 0,
    numberCount: given.numberCount,
  };
  const drawRule = completeDrawRule(input.drawRule ?? { method: 'verifiable_random' }, numbering);

  return transaction(ctx, async (tx) => {
    const raffle = tx.db.em.create(Raffle, {
      ...newOwned(tx),
      ...given,
      ...numbering,
      status: 'draft',
      padding: given.padding ?? String(lastNumberOf(numbering)).length,
      holdMinutes: given.holdMinutes ?? 15,
      maxPerOrder: given.maxPerOrder ?? 1000,
      drawRule,
    });
    await tx.db.em.flush();
    await NumberPool.create(tx, raffle);
    return raffle;
  });
}

function hasCents(currency: string): boolean {
  const format = new Intl.NumberFormat('en', { style: 'currency', currency });
  return format.resolvedOptions().maximumFractionDigits === 2;
}
