import { selectByKeys } from '../../../kernel/database/rows.sql.ts';
import { inBatches, OLDEST_FIRST } from '../../../kernel/pagination/paginate.ts';
import { mapInSlices } from '../../../kernel/threads/slices.ts';
import { defineExports } from '../../../platform/exports/define-exports.ts';
import { localTime } from '../../../platform/exports/local-time.ts';
import { personalCells } from '../../../platform/exports/personal-cells.ts';
import { defineReport, EXPORT_BATCH } from '../../../platform/exports/report.ts';
import type { InvoiceFilter } from '../invoices/find-invoices.ts';
import { invoiceConditions } from '../invoices/find-invoices.ts';
import { Invoice } from '../invoices/invoice.entity.ts';
import { PAYER, Payer } from '../people/payer.entity.ts';
import { STUDENT, Student } from '../people/student.entity.ts';

export interface InvoiceExport {
  filter: InvoiceFilter;
  withPayers: boolean;
  withStudents: boolean;
  timeZone: string;
}

const payer = personalCells(Payer, 'payer');
const student = personalCells(Student, 'student');
const freeText = personalCells(Invoice);

const invoices = defineReport<InvoiceExport, Invoice>({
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
    ...payer.headings,
    ...student.headings,
    ...freeText.headings,
  ],
  reveals: ({ withPayers, withStudents }) => [
    ...(withPayers ? [PAYER] : []),
    ...(withStudents ? [STUDENT] : []),
  ],
  rows: (ctx, { filter }) =>
    inBatches(
      ctx,
      Invoice,
      { order: OLDEST_FIRST, where: invoiceConditions(filter) },
      EXPORT_BATCH,
    ),
  async toCells(ctx, rows, { timeZone }, exposure) {
    const payerIds = rows.map(({ payerId }) => payerId);
    const studentIds = rows.flatMap(({ studentId }) => studentId ?? []);
    const [payers, students] = await Promise.all([
      selectByKeys(ctx, Payer, 'id', payerIds),
      selectByKeys(ctx, Student, 'id', studentIds),
    ]);
    return mapInSlices(rows, (invoice) => [
      invoice.code,
      invoice.kind,
      invoice.period,
      invoice.status,
      { verbatim: invoice.dueDate },
      ...[invoice.amountCents, invoice.paidCents, invoice.refundedCents].map((cents) => ({
        cents,
      })),
      localTime(invoice.paidAt, timeZone),
      ...payer.of(payers.get(invoice.payerId), exposure),
      ...student.of(invoice.studentId ? students.get(invoice.studentId) : undefined, exposure),
      ...freeText.of(invoice, exposure),
    ]);
  },
});

export const invoiceExports = defineExports('/invoice-exports', { invoices });
