import { Field, ObjectType } from 'type-graphql';
import { addDays } from '../../../kernel/calendar.ts';
import { range, sum } from '../../../kernel/collections.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { transaction } from '../../../kernel/context.ts';
import { insertRows } from '../../../kernel/database/rows.sql.ts';
import { KermesError } from '../../../kernel/errors.ts';
import { Cents, Currency } from '../../../kernel/graphql/scalars.ts';
import { isId } from '../../../kernel/ids.ts';
import type { Receipt } from '../../../kernel/module.ts';
import { isCounted, loadMovements } from '../../../platform/payments/ledger.ts';
import { MoneyMovement } from '../../../platform/payments/money-movement.entity.ts';
import { changeInvoice } from '../invoices/change-invoice.ts';
import { lockInvoice } from '../invoices/find-invoices.ts';
import { Invoice, UNPAID } from '../invoices/invoice.entity.ts';
import { amountDueOn, schoolToday } from '../invoices/late-charges.ts';
import { invoiceProblems } from '../problems/invoice-problems.ts';
import type { RefundedInvoice } from './pay-invoice.ts';
import { movementOf, settle } from './pay-invoice.ts';

/** A gateway may confirm a payment days after its page was opened, at that day's amount. */
const DAYS_A_QUOTE_HOLDS = 7;

@ObjectType({ simpleResolvers: true })
export class AmountOwed {
  @Field(() => Cents)
  amountCents!: number;

  @Field(() => Currency)
  currency!: string;
}

/** Applies a gateway's payment once. Money always enters the ledger; what cannot pay the invoice is owed back. */
export async function receivePayment(
  ctx: Context,
  invoiceId: string,
  receipt: Receipt,
): Promise<void> {
  if (!isId(invoiceId) || (await ctx.db.em.count(Invoice, { id: invoiceId })) === 0) return;
  await transaction(ctx, async (tx) => {
    const invoice = await lockInvoice(tx, invoiceId);
    if (await isCounted(tx, receipt)) return;

    const day = await schoolToday(tx);
    const quotes = range(0, DAYS_A_QUOTE_HOLDS).map(
      (ago) => amountDueOn(invoice, addDays(day, -ago)).totalCents,
    );
    const fits = receipt.currency === invoice.currency && quotes.includes(receipt.amountCents);
    const payment = movementOf(tx, invoice, 'payment', receipt);
    if (fits && UNPAID.includes(invoice.status)) {
      await settle(tx, invoice, payment);
    } else {
      await tx.db.em.insert(MoneyMovement, payment);
      await changeInvoice(tx, invoice, { owesRefund: true });
    }
  });
}

/** What the ledger holds for the invoice beyond its own payment. */
export async function owedBack(ctx: Context, invoice: Invoice): Promise<AmountOwed[]> {
  if (!invoice.owesRefund) return [];
  const byCurrency = Map.groupBy(await loadMovements(ctx, invoice.id), ({ currency }) => currency);
  return [...byCurrency].flatMap(([currency, movements]) => {
    const held = sum(
      movements.map(({ kind, amountCents }) => (kind === 'refund' ? -amountCents : amountCents)),
    );
    const earned = currency === invoice.currency ? invoice.paidCents - invoice.refundedCents : 0;
    return held > earned ? [{ amountCents: held - earned, currency }] : [];
  });
}

/** Records that what was owed back has been returned. */
export async function settleOwedBack(tx: Transaction, id: string): Promise<RefundedInvoice> {
  const invoice = await lockInvoice(tx, id);
  const owed = await owedBack(tx, invoice);
  if (owed.length === 0) throw new KermesError(invoiceProblems.nothingOwedBack());
  const refunds = owed.map((amount) =>
    movementOf(tx, invoice, 'refund', { method: 'manual', ...amount }),
  );
  await insertRows(tx, MoneyMovement, refunds);
  return { invoice: await changeInvoice(tx, invoice, { owesRefund: false }), refunds };
}
