import { yearOf } from '../../../kernel/calendar.ts';
import { emailAddress, line } from '../../../kernel/validation.ts';
import type { RowProblem } from '../../../platform/imports/import-run.ts';
import { cellsOf, checkedBy, untilTooMany } from '../../../platform/spreadsheets/read-cells.ts';
import type { DateOrder } from '../../../platform/spreadsheets/read-date.ts';
import { provenDateOrder, readCalendarDay } from '../../../platform/spreadsheets/read-date.ts';
import { readMoney } from '../../../platform/spreadsheets/read-money.ts';
import type { TableRow, TableRows } from '../../../platform/spreadsheets/table.ts';
import { UnreadableError } from '../../../platform/spreadsheets/table.ts';
import { fieldProblems } from '../../../wording/field-problems.ts';
import { dueDateRule, MAX_AMOUNT_CENTS } from '../invoices/charge-input.ts';
import { Invoice } from '../invoices/invoice.entity.ts';
import { payerName } from '../people/person-rules.ts';
import { invoiceFileProblems } from '../problems/invoice-file-problems.ts';
import { CURRENCY } from '../product.ts';
import type { InvoiceColumn } from './invoice-columns.ts';
import { readCpf, readKind, readStatus } from './invoice-columns.ts';

export interface InvoiceRow {
  row: number;
  payer: { name: string; document: string; email: string | null };
  student: { name: string; document: string | null; birthDate: string | null } | null;
  terms: Pick<Invoice, 'kind' | 'amountCents' | 'dueDate' | 'note'>;
  payment: { day: string; amountCents: number } | null;
}

interface Reading {
  today: string;
  dateOrder: DateOrder | null;
  problems: RowProblem[];
}

const readPayerName = checkedBy(payerName);
const readEmail = checkedBy(emailAddress);
const readName = checkedBy(line(120));
const readNote = checkedBy(line(1000));

export async function readInvoices(
  rows: TableRows<InvoiceColumn>,
  given: Reading,
): Promise<InvoiceRow[]> {
  const dates = await rows.cellsIn('dueDate', 'paidOn', 'birthDate');
  const reading = { ...given, dateOrder: given.dateOrder ?? (await provenDateOrder(dates)) };
  const read: InvoiceRow[] = [];
  for await (const row of untilTooMany(given.problems, rows)) {
    const invoice = isNoInvoice(row) ? null : readRow(row, reading);
    if (invoice) read.push(invoice);
  }
  return read;
}

/** A line of totals, or a note below the table. */
function isNoInvoice({ cells }: TableRow<InvoiceColumn>): boolean {
  const values = Object.values(cells).map(String);
  const isTotal = values.some((value) => /^(sub)?tota(l|is|les)\b/i.test(value));
  return cells.dueDate === undefined && (isTotal || values.length === 1);
}

function readRow(
  tableRow: TableRow<InvoiceColumn>,
  { today, dateOrder, problems }: Reading,
): InvoiceRow | null {
  const cell = cellsOf(tableRow, problems);
  const status = cell?.('status', readStatus);
  if (!cell || status === 'void') return null;

  const pastDay = (value: string | number): string => {
    const day = readCalendarDay(value, dateOrder, yearOf(today));
    if (day > today) throw new UnreadableError(fieldProblems.inFuture());
    return day;
  };
  const name = cell('payer', readPayerName, true);
  const document = cell('document', readCpf, true);
  const amountCents = cell('amount', readAmount, true);
  const dueDate = cell(
    'dueDate',
    (value) => checkedBy(dueDateRule)(readCalendarDay(value, dateOrder)),
    true,
  );
  const email = cell('email', readEmail) ?? null;
  const studentName = cell('student', readName);
  const student = {
    document: cell('studentDocument', readCpf) ?? null,
    birthDate: cell('birthDate', pastDay) ?? null,
  };
  const details = {
    kind: cell('kind', readKind) ?? 'tuition',
    note: cell('note', readNote) ?? null,
  };
  const paidOn = cell('paidOn', pastDay);
  const isPaid = status === 'paid' || (status === undefined && paidOn !== undefined);
  const paidCents = isPaid ? cell('paidAmount', readAmount) : undefined;
  if (!name || !document || !amountCents || !dueDate) return null;

  if ((paidCents ?? amountCents) < amountCents) {
    problems.push({
      row: tableRow.line,
      column: 'paidAmount',
      problem: invoiceFileProblems.underpaid(),
    });
  }
  return {
    row: tableRow.line,
    payer: { name, document, email },
    student: studentName ? { name: studentName, ...student } : null,
    terms: { ...details, amountCents, dueDate },
    payment: isPaid
      ? {
          day: paidOn ?? (dueDate < today ? dueDate : today),
          amountCents: paidCents ?? amountCents,
        }
      : null,
  };
}

function readAmount(value: string | number): number {
  const cents = readMoney(value, CURRENCY);
  if (cents < 1 || cents > MAX_AMOUNT_CENTS)
    throw new UnreadableError(invoiceFileProblems.amountOutOfRange());
  return cents;
}
