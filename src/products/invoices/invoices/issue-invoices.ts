import { Field, ID, InputType } from 'type-graphql';
import { monthOf } from '../../../kernel/calendar.ts';
import { withoutUndefined } from '../../../kernel/collections.ts';
import type { Transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { insertRows } from '../../../kernel/database/rows.sql.ts';
import { newOwned } from '../../../kernel/database/tenant-owned.ts';
import { ValidationError } from '../../../kernel/errors.ts';
import { Cents, Day } from '../../../kernel/graphql/scalars.ts';
import { randomCode } from '../../../kernel/ids.ts';
import { paragraphs, validate } from '../../../kernel/validation.ts';
import { recordEvents } from '../../../platform/events/record-events.ts';
import { currentTenant, requireSelling } from '../../../platform/tenants/current-tenant.ts';
import { factAbout, invoiceCreated, invoiceOverdue } from '../events.ts';
import { Payer } from '../people/payer.entity.ts';
import { holdKnown } from '../people/payers.ts';
import { Student } from '../people/student.entity.ts';
import { invoiceProblems } from '../problems/invoice-problems.ts';
import { CURRENCY, INVOICES } from '../product.ts';
import {
  chargeRules,
  dueDateRule,
  LateChargesInput,
  periodRule,
  USUAL_LATE_CHARGES,
} from './charge-input.ts';
import { Invoice, InvoiceKind, InvoiceStatus } from './invoice.entity.ts';
import { schoolToday } from './late-charges.ts';

export type InvoiceTerms = Pick<
  Invoice,
  'payerId' | 'studentId' | 'kind' | 'amountCents' | 'dueDate'
> &
  Partial<
    Pick<Invoice, 'planId' | 'period' | 'note' | 'fineBasisPoints' | 'monthlyInterestBasisPoints'>
  >;

@InputType()
export class CreateInvoiceInput extends LateChargesInput {
  @Field(() => ID, { ...nullable, description: "By default, the student's payer." })
  payerId?: string | null;

  @Field(() => ID, nullable)
  studentId?: string | null;

  @Field(() => InvoiceKind, { ...nullable, description: 'By default, tuition.' })
  kind?: InvoiceKind | null;

  @Field(() => Cents)
  amountCents!: number;

  @Field(() => Day)
  dueDate!: string;

  @Field(() => String, {
    ...nullable,
    description: "Such as `2027-03`. By default, the due date's month.",
  })
  period?: string;

  @Field(() => String, { ...nullable, description: 'For staff only.' })
  note?: string | null;
}

export function statusOn(day: string, dueDate: string): InvoiceStatus {
  return dueDate < day ? 'overdue' : 'open';
}

export function newInvoice(tx: Transaction, terms: InvoiceTerms, day: string): Invoice {
  const owned = newOwned(tx);
  return {
    ...owned,
    ...USUAL_LATE_CHARGES,
    planId: null,
    period: monthOf(terms.dueDate),
    note: null,
    ...(withoutUndefined(terms) as InvoiceTerms),
    code: randomCode(8),
    status: statusOn(day, terms.dueDate),
    currency: CURRENCY,
    paidCents: 0,
    refundedCents: 0,
    owesRefund: false,
    paidAt: null,
    cancelledAt: null,
    updatedAt: owned.createdAt,
  };
}

/** Stores them with their events. If a code is taken, the transaction runs again. */
export async function issueInvoices(tx: Transaction, invoices: Invoice[]): Promise<void> {
  await insertRows(tx, Invoice, invoices);
  const overdue = invoices.filter(({ status }) => status === 'overdue');
  await recordEvents(tx, [
    ...invoices.map((invoice) => factAbout(invoice, invoiceCreated)),
    ...overdue.map((invoice) => factAbout(invoice, invoiceOverdue)),
  ]);
}

const rules = chargeRules.extend({
  dueDate: dueDateRule,
  period: periodRule.optional(),
  note: paragraphs(1000).nullish(),
});

export async function createInvoice(tx: Transaction, input: CreateInvoiceInput): Promise<Invoice> {
  const given = validate(rules, input);
  requireSelling(await currentTenant(tx), INVOICES);
  const student = input.studentId ? await holdKnown(tx, Student, input.studentId) : null;
  const payerId = input.payerId ?? student?.payerId;
  if (!payerId) throw new ValidationError({ payerId: invoiceProblems.payerOrStudent() });
  const payer = await holdKnown(tx, Payer, payerId);

  const terms = {
    ...given,
    payerId: payer.id,
    studentId: student?.id ?? null,
    kind: input.kind ?? 'tuition',
  };
  const invoice = newInvoice(tx, terms, await schoolToday(tx));
  await issueInvoices(tx, [invoice]);
  return invoice;
}
