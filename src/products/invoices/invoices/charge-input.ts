import { Field, InputType, Int } from 'type-graphql';
import { z } from 'zod';
import { nullable } from '../../../kernel/database/columns.ts';
import { amountBetween, rateBetween, says } from '../../../kernel/validation.ts';
import { invoiceProblems } from '../problems/invoice-problems.ts';
import { CURRENCY } from '../product.ts';

export const MAX_AMOUNT_CENTS = 10 ** 10;

/** The fine is the most that Brazil's consumer code allows. */
export const USUAL_LATE_CHARGES = { fineBasisPoints: 200, monthlyInterestBasisPoints: 100 };

@InputType()
export abstract class LateChargesInput {
  @Field(() => Int, { ...nullable, description: 'From 0 to 200, the default.' })
  fineBasisPoints?: number;

  @Field(() => Int, { ...nullable, description: 'From 0 to 1000; by default, 100.' })
  monthlyInterestBasisPoints?: number;
}

export const chargeRules = z.object({
  amountCents: amountBetween(1, MAX_AMOUNT_CENTS, CURRENCY),
  fineBasisPoints: rateBetween(0, USUAL_LATE_CHARGES.fineBasisPoints).optional(),
  monthlyInterestBasisPoints: rateBetween(0, 1000).optional(),
});

export const dueDateRule = z.string().regex(/^20/, says(invoiceProblems.yearOutOfRange()));
export const periodRule = z
  .string()
  .regex(/^20\d\d-(0[1-9]|1[0-2])$/, says(invoiceProblems.notPeriod()));
