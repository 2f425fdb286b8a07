import { z } from 'zod';
import { defineEvent } from '../../../kernel/events/event-type.ts';
import { RAFFLES } from '../product.ts';

export const supportTicketUpdated = defineEvent({
  product: RAFFLES,
  name: 'support.ticket_updated',
  description: [
    'A support ticket changed. The event has no subject and no message.',
    'Um chamado mudou. O evento não traz o assunto nem as mensagens.',
    'Cambió un caso de soporte. El evento no incluye el asunto ni los mensajes.',
  ],
  data: z.object({
    ticket: z.object({
      id: z.guid(),
      number: z.string(),
      scope: z.string(),
      status: z.string(),
      priority: z.string(),
      category: z.string(),
      updated_at: z.iso.datetime(),
    }),
    change: z.string(),
  }),
  example: {
    ticket: {
      id: '01a9f8e1-5d07-7b93-bc48-3a1f6e92c7d5',
      number: 'T-000042',
      scope: 'buyer_org',
      status: 'in_progress',
      priority: 'normal',
      category: 'buyer_payment',
      updated_at: '2027-03-07T13:05:00.000Z',
    },
    change: 'status_changed',
  },
});
