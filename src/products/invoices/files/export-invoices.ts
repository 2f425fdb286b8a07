import type { Mask } from '../../../kernel/access/directives.ts';
import type { Context } from '../../../kernel/context.ts';
import { inBatches, OLDEST_FIRST } from '../../../kernel/pagination/paginate.ts';
import { localTime } from '../../../platform/exports/batches.ts';
import type { Report } from '../../../platform/exports/define-exports.ts';
import { defineExports } from '../../../platform/exports/define-exports.ts';
import type { Disclosure } from '../../../platform/privacy/disclosures.ts';
import { logDisclosures } from '../../../platform/privacy/disclosures.ts';
import { masks } from '../../../platform/privacy/masks.ts';
import type { Cell } from '../../../platform/spreadsheets/write-csv.ts';
import { invoiceConditions, InvoiceFilter } from '../invoices/find-invoices.ts';
import { Invoice } from '../invoices/invoice.entity.ts';
import { PAYER } from '../people/payer.entity.ts';
import { loadPayer } from '../people/payers.ts';
import { STUDENT } from '../people/student.entity.ts';
import { loadStudent } from '../people/students.ts';

export interface InvoiceExport {
  filter: InvoiceFilter;
  withPayers: boolean;
  withStudents: boolean;
  timeZone: string;
}

const invoices: Report<InvoiceExport> = {
  header: [
    'code',
    'kind',
    'period',
    'status',
    'due_date',
    'amount',
    'paid',
    'refunded',
    'paid_at',
    'payer',
    'payer_document',
    'payer_email',
    'student',
    'note',
  ],
  async *batches(ctx, request) {
    const list = { order: OLDEST_FIRST, where: invoiceConditions(request.filter) };
    for await (const rows of inBatches(ctx, Invoice, list)) {
      // A context of its own, so that its loaders forget the batch before.
      const batchCtx = { ...ctx, cache: new Map() };
      await logPeople(batchCtx, rows, request);
      yield Promise.all(rows.map((invoice) => cellsOfInvoice(batchCtx, invoice, request)));
    }
  },
};

export const invoiceExports = defineExports('/invoice-exports', { invoices });

/** It comes first: if it fails, the batch is never sent. */
function logPeople(
  ctx: Context,
  rows: Invoice[],
  { withPayers, withStudents }: InvoiceExport,
): Promise<void> {
  const disclosures = (personKind: string, ids: string[]): Disclosure[] =>
    [...new Set(ids)].map((personId) => ({ personKind, personId, via: 'export' }));
  return logDisclosures(ctx, [
    ...disclosures(PAYER, withPayers ? rows.map(({ payerId }) => payerId) : []),
    ...disclosures(STUDENT, withStudents ? rows.flatMap(({ studentId }) => studentId ?? []) : []),
  ]);
}

async function cellsOfInvoice(
  ctx: Context,
  invoice: Invoice,
  request: InvoiceExport,
): Promise<Cell[]> {
  const { withPayers, withStudents, timeZone } = request;
  const [payer, student] = await Promise.all([
    loadPayer(ctx, invoice.payerId),
    invoice.studentId ? loadStudent(ctx, invoice.studentId) : null,
  ]);
  const shown = (isFull: boolean, mask: Mask, value: string | null = null): Cell =>
    value && (isFull ? value : masks[mask](value));
  return [
    invoice.code,
    invoice.kind,
    invoice.period,
    invoice.status,
    { verbatim: invoice.dueDate },
    ...[invoice.amountCents, invoice.paidCents, invoice.refundedCents].map((cents) => ({ cents })),
    localTime(invoice.paidAt, timeZone),
    shown(withPayers, 'name', payer.name),
    shown(withPayers, 'document', payer.document),
    shown(withPayers, 'email', payer.email),
    shown(withStudents, 'name', student?.name),
    shown(withStudents, 'text', invoice.note),
  ];
}
