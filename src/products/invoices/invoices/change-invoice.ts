import { Field, InputType } from 'type-graphql';
import { now } from '../../../kernel/clock.ts';
import { withoutUndefined } from '../../../kernel/collections.ts';
import type { Transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { Cents, Day } from '../../../kernel/graphql/scalars.ts';
import { paragraphs, validate } from '../../../kernel/validation.ts';
import { recordEvents } from '../../../platform/events/record-events.ts';
import { forgetCheckouts } from '../../../platform/payments/gateways/open-checkout.ts';
import { factAbout, invoiceCancelled, invoiceOverdue, invoiceUpdated } from '../events.ts';
import { chargeRules, dueDateRule, LateChargesInput } from './charge-input.ts';
import { lockInvoice } from './find-invoices.ts';
import { Invoice, nextInvoiceStatus } from './invoice.entity.ts';
import { statusOn } from './issue-invoices.ts';
import { schoolToday } from './late-charges.ts';

@InputType({
  description:
    'A field that is left out keeps its value. Only the note can change once it is paid or cancelled.',
})
export class UpdateInvoiceInput extends LateChargesInput {
  @Field(() => Cents, nullable)
  amountCents?: number;

  @Field(() => Day, nullable)
  dueDate?: string;

  @Field(() => String, nullable)
  note?: string | null;
}

const rules = chargeRules
  .extend({ dueDate: dueDateRule, note: paragraphs(1000).nullable() })
  .partial();

/** Changes a locked invoice, and records the events of that. */
export async function changeInvoice(
  tx: Transaction,
  invoice: Invoice,
  changes: Partial<Invoice>,
  ...types: (typeof invoiceUpdated)[]
): Promise<Invoice> {
  await updateOwned(tx, Invoice, [invoice], { ...changes, updatedAt: now(tx.clock) });
  await recordEvents(
    tx,
    types.map((type) => factAbout(invoice, type)),
  );
  return invoice;
}

export async function updateInvoice(
  tx: Transaction,
  id: string,
  input: UpdateInvoiceInput,
): Promise<Invoice> {
  const { note, ...terms } = withoutUndefined(validate(rules, input));
  const invoice = await lockInvoice(tx, id);
  const isSame = Object.entries(terms).every(
    ([name, value]) => invoice[name as keyof Invoice] === value,
  );
  if (isSame) return changeInvoice(tx, invoice, { note });

  nextInvoiceStatus(invoice.status, 'change');
  const status = statusOn(await schoolToday(tx), terms.dueDate ?? invoice.dueDate);
  const alsoOverdue = status === 'overdue' && invoice.status === 'open' ? [invoiceOverdue] : [];
  await forgetCheckouts(tx, invoice.id);
  return changeInvoice(tx, invoice, { ...terms, note, status }, invoiceUpdated, ...alsoOverdue);
}

export async function cancelInvoice(tx: Transaction, id: string): Promise<Invoice> {
  const invoice = await lockInvoice(tx, id);
  const status = nextInvoiceStatus(invoice.status, 'cancel');
  return changeInvoice(tx, invoice, { status, cancelledAt: now(tx.clock) }, invoiceCancelled);
}
