import { reais } from '../../common/format.ts';
import type { AuditDetails } from '../../ui/audit-words.ts';
import { amountNotes, auditWords, pageIn, personalDataNote } from '../../ui/audit-words.ts';

const amount = ({ amountCents }: AuditDetails): unknown[] => [
  typeof amountCents === 'number' && reais(amountCents),
];

/** An old entry has only the amount that was typed, if one was. */
const moved = (details: AuditDetails): unknown[] =>
  details.amounts ? amountNotes(details) : amount(details);

export const audit = auditWords({
  sentences: {
    cancelInvoice: [
      'cancelled the invoice{subject}',
      'cancelou a fatura{subject}',
      'canceló la factura{subject}',
    ],
    createInvoice: [
      'issued the invoice{subject}',
      'emitiu a fatura{subject}',
      'emitió la factura{subject}',
    ],
    createInvoiceExport: ['exported invoices', 'exportou faturas', 'exportó facturas'],
    createPayer: ['added a payer', 'cadastrou um responsável', 'registró a un responsable de pago'],
    createPayerAccessReport: [
      'downloaded a payer’s data',
      'baixou os dados de um responsável',
      'descargó los datos de un responsable de pago',
    ],
    createStudent: ['added a student', 'cadastrou um aluno', 'registró a un alumno'],
    createTuitionPlan: [
      'created a tuition plan',
      'criou um plano de mensalidades',
      'creó un plan de colegiaturas',
    ],
    endTuitionPlan: [
      'ended a tuition plan',
      'encerrou um plano de mensalidades',
      'terminó un plan de colegiaturas',
    ],
    erasePayer: [
      'erased a payer’s data',
      'apagou os dados de um responsável',
      'borró los datos de un responsable de pago',
    ],
    eraseStudent: [
      'erased a student’s data',
      'apagou os dados de um aluno',
      'borró los datos de un alumno',
    ],
    importInvoices: [
      '{dryRun, select, true {checked a file of} other {started an import of}} invoices',
      '{dryRun, select, true {conferiu um arquivo de} other {iniciou uma importação de}} faturas',
      '{dryRun, select, true {revisó un archivo de} other {inició una importación de}} facturas',
    ],
    payInvoice: [
      'recorded the payment of the invoice{subject}',
      'registrou o pagamento da fatura{subject}',
      'registró el pago de la factura{subject}',
    ],
    refundInvoice: [
      'recorded a refund of the invoice{subject}',
      'registrou um reembolso da fatura{subject}',
      'registró un reembolso de la factura{subject}',
    ],
    settleOwedBack: [
      'marked as repaid what was owed back on the invoice{subject}',
      'marcou como devolvido o valor pago a mais na fatura{subject}',
      'marcó como devuelto lo pagado de más en la factura{subject}',
    ],
    updateInvoice: [
      'edited the invoice{subject}',
      'editou a fatura{subject}',
      'editó la factura{subject}',
    ],
    updatePayer: [
      'corrected a payer’s data',
      'corrigiu os dados de um responsável',
      'corrigió los datos de un responsable de pago',
    ],
    updateStudent: [
      'corrected a student’s data',
      'corrigiu os dados de um aluno',
      'corrigió los datos de un alumno',
    ],
  },
  pages: {
    Invoice: (id) => pageIn('invoices', id),
    Payer: (id) => pageIn('payers', id),
    Student: (_id, { payerId }) => pageIn('payers', payerId),
  },
  notes: {
    createInvoice: amount,
    createInvoiceExport: ({ include }) => [personalDataNote(include)],
    createTuitionPlan: amount,
    payInvoice: moved,
    refundInvoice: moved,
    settleOwedBack: amountNotes,
    updateInvoice: amount,
  },
});
