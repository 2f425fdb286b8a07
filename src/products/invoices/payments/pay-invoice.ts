import { Field, ID, InputType } from 'type-graphql';
import { z } from 'zod';
import type { Instant } from '../../../kernel/clock.ts';
import { toInstant } from '../../../kernel/clock.ts';
import type { Transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { ValidationError } from '../../../kernel/errors.ts';
import { Cents, Day } from '../../../kernel/graphql/scalars.ts';
import { amountBetween, validate } from '../../../kernel/validation.ts';
import type { Tender } from '../../../platform/payments/ledger.ts';
import { newMovement } from '../../../platform/payments/ledger.ts';
import { MoneyMovement, MovementKind } from '../../../platform/payments/money-movement.entity.ts';
import { currentTenant } from '../../../platform/tenants/current-tenant.ts';
import { invoicePaid, invoiceRefunded } from '../events.ts';
import { changeInvoice } from '../invoices/change-invoice.ts';
import { lockInvoice } from '../invoices/find-invoices.ts';
import { Invoice, nextInvoiceStatus } from '../invoices/invoice.entity.ts';
import { amountDueOn, schoolToday } from '../invoices/late-charges.ts';
import { invoiceProblems } from '../problems/invoice-problems.ts';
import { INVOICES } from '../product.ts';

export function movementOf(
  tx: Transaction,
  invoice: Invoice,
  kind: MovementKind,
  tender: Tender,
): MoneyMovement {
  const { payerId: accountId, id: subjectId, amountCents, currency } = invoice;
  return newMovement(
    tx,
    { product: INVOICES, accountId, subjectId, amountCents, currency },
    kind,
    tender,
  );
}

/** The invoice must be locked. */
export async function settle(
  tx: Transaction,
  invoice: Invoice,
  payment: MoneyMovement,
): Promise<Invoice> {
  const status = nextInvoiceStatus(invoice.status, 'pay');
  await tx.db.em.insert(MoneyMovement, payment);
  const paid = { status, paidCents: payment.amountCents, paidAt: payment.createdAt };
  return changeInvoice(tx, invoice, paid, invoicePaid);
}

/** Of an earlier day only the date is known. Noon is that day in the neighbouring zones too. */
export function noonOf(day: string, zone: string): Instant {
  const noon = Temporal.PlainDate.from(day).toZonedDateTime({ timeZone: zone, plainTime: '12:00' });
  return toInstant(noon.epochMilliseconds);
}

@InputType()
export class PayInvoiceInput {
  @Field(() => ID)
  id!: string;

  @Field(() => Day, { ...nullable, description: 'When the money arrived. By default, today.' })
  paidOn?: string | null;

  @Field(() => Cents, {
    ...nullable,
    description:
      'By default, what was due on that day. Less waives fine and interest, down to the amount itself.',
  })
  amountCents?: number | null;

  @Field(() => Boolean, nullable)
  inCash?: boolean | null;
}

export async function payInvoice(tx: Transaction, input: PayInvoiceInput): Promise<Invoice> {
  const invoice = await lockInvoice(tx, input.id);
  nextInvoiceStatus(invoice.status, 'pay');
  const day = await schoolToday(tx);
  const paidOn = input.paidOn ?? day;
  if (paidOn > day || paidOn < '2000')
    throw new ValidationError({ paidOn: invoiceProblems.paidInFuture() });

  const { totalCents } = amountDueOn(invoice, paidOn);
  const amountCents = input.amountCents ?? totalCents;
  validate(
    z.object({ amountCents: amountBetween(invoice.amountCents, totalCents, invoice.currency) }),
    { amountCents },
  );

  const payment = movementOf(tx, invoice, 'payment', {
    method: input.inCash ? 'cash' : 'manual',
    amountCents,
  });
  if (paidOn < day) payment.createdAt = noonOf(paidOn, (await currentTenant(tx)).timeZone);
  return settle(tx, invoice, payment);
}

export interface RefundedInvoice {
  invoice: Invoice;
  refunds: MoneyMovement[];
}

/** Records that money went back: by default, all that is left. Kermes itself moves none. */
export async function refundInvoice(
  tx: Transaction,
  id: string,
  given?: number | null,
): Promise<RefundedInvoice> {
  const invoice = await lockInvoice(tx, id);
  const whenWhole = nextInvoiceStatus(invoice.status, 'refund');
  const left = invoice.paidCents - invoice.refundedCents;
  const amountCents = given ?? left;
  validate(z.object({ amountCents: amountBetween(1, left, invoice.currency) }), { amountCents });

  const refund = movementOf(tx, invoice, 'refund', { method: 'manual', amountCents });
  await tx.db.em.insert(MoneyMovement, refund);
  const status = amountCents === left ? whenWhole : 'partially_refunded';
  const changed = await changeInvoice(
    tx,
    invoice,
    { status, refundedCents: invoice.refundedCents + amountCents },
    invoiceRefunded,
  );
  return { invoice: changed, refunds: [refund] };
}
