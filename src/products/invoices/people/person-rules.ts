import { z } from 'zod';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { tenantOf } from '../../../kernel/context.ts';
import { sql } from '../../../kernel/database/sql.ts';
import { isOwn } from '../../../kernel/database/tenant-owned.ts';
import { ValidationError } from '../../../kernel/errors.ts';
import { line, says } from '../../../kernel/validation.ts';
import { isCpf } from '../../../platform/payments/bank-identifiers.ts';
import { today } from '../../../platform/plans/quotas.ts';
import { fieldProblems } from '../../../wording/field-problems.ts';
import { invoiceProblems } from '../problems/invoice-problems.ts';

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
  await tx.db.query(sql`select pg_advisory_xact_lock(hashtext(${`people ${tenantOf(tx)}`}))`);
}

/** Of these CPFs, those that a payer shares with a student who may be a minor. Payers' data can leave; a minor's cannot. */
export async function cpfsOfMinorPayers(tx: Transaction, documents: string[]): Promise<string[]> {
  const rows = await tx.db.query<{ document: string }>(sql`
    select document from students join payers using (tenant_id, document)
    where document = any(${documents}) and ${isOwn(tx)}
      and coalesce(birth_date > ${latestAdultBirthDate(tx)}, true)`);
  return rows.map(({ document }) => document);
}

/** Call it after the write, which a refusal rolls back. */
export async function requireNoMinorPayer(tx: Transaction, document: string | null): Promise<void> {
  if (document && (await cpfsOfMinorPayers(tx, [document])).length > 0) {
    throw new ValidationError({ document: invoiceProblems.sharedWithMinor() });
  }
}
