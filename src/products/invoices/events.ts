import { z } from 'zod';
import type { EventType } from '../../kernel/events/event-type.ts';
import { defineEvent } from '../../kernel/events/event-type.ts';

export const INVOICES = 'invoices';

export const ping = defineEvent({
  product: INVOICES,
  name: 'ping',
  description: 'Verifies an endpoint, which becomes active when it answers with a 2xx.',
  data: z.object({}),
  example: {},
});

const invoiceData = z.object({
  invoice_id: z.guid(),
  status: z.string(),
  amount_cents: z.int(),
  currency: z.string(),
  due_date: z.iso.date(),
});

function invoiceEvent(name: string, status: string, description: string): EventType {
  const example = {
    invoice_id: '01aa0c5e-91f4-7d62-a3b7-08e6c41d5f92',
    status,
    amount_cents: 85_000,
    currency: 'BRL',
    due_date: '2027-03-10',
  };
  return defineEvent({ product: INVOICES, name, description, data: invoiceData, example });
}

export const invoiceEvents = [
  ping,
  invoiceEvent('invoice.created', 'open', 'An invoice was issued.'),
  invoiceEvent('invoice.updated', 'open', "An invoice's amount or due date changed."),
  invoiceEvent('invoice.overdue', 'overdue', 'An invoice passed its due date unpaid.'),
  invoiceEvent('invoice.paid', 'paid', 'An invoice was paid.'),
  invoiceEvent('invoice.refunded', 'refunded', 'An invoice was refunded, in part or in full.'),
  invoiceEvent('invoice.cancelled', 'cancelled', 'An invoice was cancelled.'),
];
