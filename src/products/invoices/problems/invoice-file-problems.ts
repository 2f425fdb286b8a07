import { defineProblems } from '../../../wording/problem.ts';

export const invoiceFileProblems = defineProblems('invoiceFile', {
  noInvoices: {
    text: [
      'The file has no invoices.',
      'O arquivo não tem faturas.',
      'El archivo no tiene facturas.',
    ],
  },
  unknownStatus: {
    text: [
      'must say open, overdue, paid or cancelled',
      'deve dizer em aberto, vencida, paga ou cancelada',
      'debe decir pendiente, vencida, pagada o cancelada',
    ],
  },
  otherName: {
    text: [
      'differs from the name that this CPF has in Kermes or in an earlier row',
      'é diferente do nome que este CPF tem no Kermes ou em uma linha anterior',
      'es distinto del nombre que este CPF tiene en Kermes o en una fila anterior',
    ],
  },
  amountOutOfRange: {
    text: [
      'must be more than zero, and at most 100,000,000',
      'deve ser maior que zero e no máximo R$ 100.000.000,00',
      'debe ser mayor que cero y máximo BRL 100,000,000.00',
    ],
  },
  underpaid: {
    text: [
      'is less than the amount',
      'é menor que o valor da fatura',
      'es menor que el monto de la factura',
    ],
  },
});
