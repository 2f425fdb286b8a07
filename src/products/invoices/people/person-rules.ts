import { z } from 'zod';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { tenantOf } from '../../../kernel/context.ts';
import { lockName } from '../../../kernel/database/rows.sql.ts';
import { ValidationError } from '../../../kernel/errors.ts';
import { line, says } from '../../../kernel/validation.ts';
import { isCpf } from '../../../platform/payments/bank-identifiers.ts';
import { today } from '../../../platform/plans/quotas.ts';
import { fieldProblems } from '../../../wording/field-problems.ts';
import { invoiceProblems } from '../problems/invoice-problems.ts';
import { Payer } from './payer.entity.ts';
import { Student } from './student.entity.ts';

const ADULT_AGE = 18;

export const cpf = z
  .string(says(fieldProblems.required()))
  .max(40, says(invoiceProblems.notCpf()))
  .overwrite((text) => text.replaceAll(/[\s./-]/g, ''))
  .refine(isCpf, says(invoiceProblems.notCpf()));

/** It goes to endpoints with consent, so it has no room for a remark such as "(mãe do João)". */
export const payerName = line(120)
  .normalize()
  .regex(/^\p{L}[\p{L}\p{M} .'’-]*$/u, says(invoiceProblems.notOnlyName()));

export function birthDate(ctx: Context): z.ZodString {
  return z
    .string()
    .refine((day) => day >= '1900' && day <= today(ctx), says(invoiceProblems.notPastDay()));
}

/** Whoever was born on or before this day is an adult. */
export function latestAdultBirthDate(ctx: Context): string {
  return Temporal.PlainDate.from(today(ctx)).subtract({ years: ADULT_AGE }).toString();
}

/** Changes to people take turns, so that none can make a minor a payer behind another's check. */
export async function lockPeople(tx: Transaction): Promise<void> {
  await lockName(tx, `people ${tenantOf(tx)}`);
}

/**
 * Refuses a CPF that a payer shares with a student who may be a minor: payers' data can leave, and
 * a minor's cannot. Call it after the write, which a refusal rolls back.
 */
export async function requireNoMinorPayer(tx: Transaction, document: string | null): Promise<void> {
  if (!document) return;
  const mayBeMinor = [{ birthDate: null }, { birthDate: { $gt: latestAdultBirthDate(tx) } }];
  const minors = await tx.db.em.count(Student, { document, $or: mayBeMinor });
  if (minors > 0 && (await tx.db.em.count(Payer, { document })) > 0) {
    throw new ValidationError({ document: invoiceProblems.sharedWithMinor() });
  }
}
