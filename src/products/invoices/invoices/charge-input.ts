import { Field, InputType, Int } from 'type-graphql';
import { z } from 'zod';
import { nullable } from '../../../kernel/database/columns.ts';
import { integer } from '../../../kernel/validation.ts';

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
  amountCents: integer(1, MAX_AMOUNT_CENTS),
  fineBasisPoints: integer(0, USUAL_LATE_CHARGES.fineBasisPoints).optional(),
  monthlyInterestBasisPoints: integer(0, 1000).optional(),
});

export const dueDateRule = z.string().regex(/^20/, 'must be from 2000 to 2099');
export const periodRule = z
  .string()
  .regex(/^20\d\d-(0[1-9]|1[0-2])$/, 'must be a month such as 2027-03');
