import { Field, Int, ObjectType } from 'type-graphql';
import { dayIn, daysBetween } from '../../../kernel/calendar.ts';
import type { Context } from '../../../kernel/context.ts';
import { tenantOf } from '../../../kernel/context.ts';
import { Cents } from '../../../kernel/graphql/scalars.ts';
import { loadTenant } from '../../../platform/tenants/current-tenant.ts';
import { Invoice } from './invoice.entity.ts';

const WHOLE_IN_BASIS_POINTS = 10_000n;
const DAYS_IN_A_MONTH = 30n;

@ObjectType({ simpleResolvers: true, description: 'What paying on one day takes.' })
export class AmountDue {
  @Field(() => Int)
  daysLate!: number;

  @Field(() => Cents)
  fineCents!: number;

  @Field(() => Cents)
  interestCents!: number;

  @Field(() => Cents)
  totalCents!: number;
}

export async function schoolToday(ctx: Context): Promise<string> {
  const { timeZone } = await loadTenant(ctx, tenantOf(ctx));
  return dayIn(timeZone, ctx.clock.now());
}

/** Simple interest on the amount alone. The fine and the interest are each rounded, half up. */
export function amountDueOn(invoice: Invoice, day: string): AmountDue {
  const { amountCents, fineBasisPoints, monthlyInterestBasisPoints, dueDate } = invoice;
  const daysLate = day > dueDate ? daysBetween(dueDate, day) : 0;
  const share = (numerator: number, denominator: bigint): number =>
    Number((BigInt(amountCents) * BigInt(numerator) + denominator / 2n) / denominator);

  const fineCents = daysLate > 0 ? share(fineBasisPoints, WHOLE_IN_BASIS_POINTS) : 0;
  const interestCents = share(
    monthlyInterestBasisPoints * daysLate,
    WHOLE_IN_BASIS_POINTS * DAYS_IN_A_MONTH,
  );
  return {
    daysLate,
    fineCents,
    interestCents,
    totalCents: amountCents + fineCents + interestCents,
  };
}
