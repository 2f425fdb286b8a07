import { fileProblems } from '../../../platform/problems/file-problems.ts';
import { checkedBy } from '../../../platform/spreadsheets/read-cells.ts';
import type { TableRequest } from '../../../platform/spreadsheets/table.ts';
import { simplify, UnreadableError } from '../../../platform/spreadsheets/table.ts';
import { fieldProblems } from '../../../wording/field-problems.ts';
import { KIND_NAMES } from '../invoices/description.ts';
import { InvoiceKind } from '../invoices/invoice.entity.ts';
import { cpf } from '../people/person-rules.ts';
import { invoiceFileProblems } from '../problems/invoice-file-problems.ts';

export type InvoiceColumn =
  | 'payer'
  | 'document'
  | 'email'
  | 'student'
  | 'studentDocument'
  | 'birthDate'
  | 'kind'
  | 'amount'
  | 'dueDate'
  | 'status'
  | 'paidOn'
  | 'paidAmount'
  | 'note';

export const INVOICES_TABLE: TableRequest<InvoiceColumn> = {
  maxRows: 100_000,
  required: ['payer', 'document', 'amount', 'dueDate'],
  // A bare "nome" is not among them: it could be the student's, and would then leave as the payer's.
  headings: {
    payer: [
      'payer',
      'responsável',
      'pagador',
      'payer name',
      'responsável financeiro',
      'nome do responsável',
      'nome do pagador',
      'tutor',
    ],
    document: [
      'CPF',
      'payer document',
      'CPF do responsável',
      'CPF responsável',
      'CPF do pagador',
      'payer CPF',
      'documento',
    ],
    email: ['e-mail', 'payer email', 'e-mail do responsável', 'correo'],
    student: ['student', 'aluno', 'aluna', 'estudante', 'student name', 'nome do aluno', 'alumno'],
    studentDocument: ['student document', 'CPF do aluno', 'CPF aluno', 'student CPF'],
    birthDate: [
      'birth date',
      'nascimento',
      'data de nascimento',
      'nascimento do aluno',
      'fecha de nacimiento',
    ],
    kind: ['kind', 'tipo', 'categoria'],
    amount: ['amount', 'valor', 'valor da mensalidade', 'importe', 'monto'],
    dueDate: [
      'due date',
      'vencimento',
      'data de vencimento',
      'vencimiento',
      'fecha de vencimiento',
    ],
    status: ['status', 'situação', 'estatus'],
    paidOn: [
      'paid on',
      'paid at',
      'pago em',
      'data do pagamento',
      'data de pagamento',
      'fecha de pago',
    ],
    paidAmount: ['paid', 'paid amount', 'valor pago', 'importe pagado'],
    note: ['note', 'observação', 'observações', 'obs', 'descrição', 'description', 'nota'],
  },
};

export type RowStatus = 'unpaid' | 'paid' | 'void';

const STATUS_WORDS: Record<RowStatus, RegExp> = {
  unpaid:
    /^(open|overdue|unpaid|pending|(em)?abert[oa]|pendi?ente|avencer|vencid[oa]|atrasad[oa]|ematraso|naopag[oa])$/,
  paid: /^(paid|pag[oa]|pagad[oa]|quitad[oa]|liquidad[oa]|recebid[oa])$/,
  void: /^(cancell?ed|cancelad[oa]|refunded|reembolsad[oa]|estornad[oa])$/,
};

export function readStatus(value: string | number): RowStatus {
  const word = simplify(String(value));
  const status = (['unpaid', 'paid', 'void'] as const).find((each) =>
    STATUS_WORDS[each].test(word),
  );
  if (!status) throw new UnreadableError(invoiceFileProblems.unknownStatus());
  return status;
}

export function readKind(value: string | number): InvoiceKind {
  const word = simplify(String(value)).replace(/^outr[oa]s?$/, 'other');
  const kind = Object.values(InvoiceKind).find(
    (each) => each === word || simplify(KIND_NAMES[each]) === word,
  );
  if (!kind) throw new UnreadableError(fieldProblems.oneOf({ names: Object.values(KIND_NAMES) }));
  return kind;
}

/** A spreadsheet that took the CPF for a number has dropped its leading zeros. */
export function readCpf(value: string | number): string {
  const text = String(value).replace(/^(\d+)\.0$/, '$1');
  if (/^[\d.,]+E\+?\d+$/i.test(text)) {
    throw new UnreadableError(fileProblems.scientificNotation());
  }
  return checkedBy(cpf)(/^\d{8,10}$/.test(text) ? text.padStart(11, '0') : text);
}
