import { z } from 'zod';
import type { EventType } from '../../kernel/events/event-type.ts';
import { defineEvent } from '../../kernel/events/event-type.ts';
import type { Fact } from '../../platform/events/record-events.ts';
import { fact } from '../../platform/events/record-events.ts';
import type { Wording } from '../../wording/languages.ts';
import { describeInvoice, GENERATED_DESCRIPTION } from './invoices/description.ts';
import { Invoice, InvoiceStatus } from './invoices/invoice.entity.ts';
import { CURRENCY, INVOICES } from './product.ts';
import { invoicesRead } from './scopes.ts';

export const ping = defineEvent({
  product: INVOICES,
  name: 'ping',
  description: [
    'Verifies an endpoint, which becomes active when it answers with a 2xx.',
    'Verifica um endpoint, que fica ativo quando responde com 2xx.',
    'Verifica un endpoint, que se activa cuando responde con un 2xx.',
  ],
  data: z.object({}),
  example: {},
});

/** No field can hold free text, and each event is checked against this before it is stored. */
const invoiceData = z.object({
  invoice_id: z.guid(),
  code: z.string().regex(/^[A-Z\d]{8}$/),
  description: z.string().regex(GENERATED_DESCRIPTION),
  payer_id: z.guid(),
  student_id: z.guid().nullable(),
  status: z.enum(Object.values(InvoiceStatus)),
  amount_cents: z.int().describe('Without fine or interest.'),
  currency: z.literal(CURRENCY),
  due_date: z.iso.date(),
  paid_cents: z.int().describe('With the fine and interest that were charged.'),
  paid_at: z.iso.datetime().nullable(),
  refunded_cents: z.int().describe('All refunds so far.'),
  updated_at: z.iso.datetime(),
});
type InvoiceData = z.infer<typeof invoiceData>;

const OPEN: InvoiceData = {
  invoice_id: '01aa0c5e-91f4-7d62-a3b7-08e6c41d5f92',
  code: 'K7Q2M9XD',
  description: 'Mensalidade 03/2027',
  payer_id: '01aa0c5e-8d10-7b3c-9f41-6a2e0d97c513',
  student_id: '01aa0c5e-8e77-7c08-b5d2-3f19a64e80cb',
  status: 'open',
  amount_cents: 85_000,
  currency: CURRENCY,
  due_date: '2027-03-10',
  paid_cents: 0,
  paid_at: null,
  refunded_cents: 0,
  updated_at: '2027-03-08T13:00:00.000Z',
};
const PAID = { status: 'paid', paid_cents: 85_000, paid_at: OPEN.updated_at } as const;

const payerData = {
  data: z.object({
    payer_document: z.string().describe("The payer's CPF, digits only. Only with consent."),
    payer_email: z.string().nullable().describe('Only with consent.'),
    payer_name: z.string().describe('Only with consent.'),
  }),
  example: {
    payer_document: '52998224725',
    payer_email: 'ana@example.com',
    payer_name: 'Ana Exemplo',
  },
};

function invoiceEvent(
  name: string,
  description: Wording,
  differences: Partial<InvoiceData> = {},
): EventType<InvoiceData> {
  const example = { ...OPEN, ...differences };
  return defineEvent({
    product: INVOICES,
    name,
    description,
    data: invoiceData,
    example,
    readableWith: invoicesRead,
  });
}

export const invoiceCreated = invoiceEvent('invoice.created', [
  'An invoice was issued.',
  'Uma fatura foi emitida.',
  'Se emitió una factura.',
]);
export const invoiceUpdated = invoiceEvent('invoice.updated', [
  "An invoice's amount, due date or late charges changed.",
  'O valor, o vencimento ou os encargos de uma fatura mudaram.',
  'Cambiaron el importe, el vencimiento o los recargos de una factura.',
]);
export const invoiceOverdue = invoiceEvent(
  'invoice.overdue',
  [
    'An invoice passed its due date unpaid.',
    'Uma fatura venceu sem pagamento.',
    'Una factura venció sin pagarse.',
  ],
  { status: 'overdue' },
);
export const invoicePaid = {
  ...invoiceEvent(
    'invoice.paid',
    ['An invoice was paid.', 'Uma fatura foi paga.', 'Se pagó una factura.'],
    PAID,
  ),
  enrichment: payerData,
};
export const invoiceRefunded = {
  ...invoiceEvent(
    'invoice.refunded',
    [
      'An invoice was refunded, in part or in full.',
      'Uma fatura foi reembolsada, em parte ou por inteiro.',
      'Se reembolsó una factura, en parte o por completo.',
    ],
    {
      ...PAID,
      status: 'refunded',
      refunded_cents: 85_000,
    },
  ),
  enrichment: payerData,
};
export const invoiceCancelled = invoiceEvent(
  'invoice.cancelled',
  ['An invoice was cancelled.', 'Uma fatura foi cancelada.', 'Se canceló una factura.'],
  {
    status: 'cancelled',
  },
);

export const invoiceEvents = [
  ping,
  invoiceCreated,
  invoiceUpdated,
  invoiceOverdue,
  invoicePaid,
  invoiceRefunded,
  invoiceCancelled,
];

export function factAbout(invoice: Invoice, type: EventType<InvoiceData>): Fact {
  const data = invoiceData.parse({
    invoice_id: invoice.id,
    code: invoice.code,
    description: describeInvoice(invoice),
    payer_id: invoice.payerId,
    student_id: invoice.studentId,
    status: invoice.status,
    amount_cents: invoice.amountCents,
    currency: invoice.currency,
    due_date: invoice.dueDate,
    paid_cents: invoice.paidCents,
    paid_at: invoice.paidAt,
    refunded_cents: invoice.refundedCents,
    updated_at: invoice.updatedAt,
  });
  return fact(type, data);
}
