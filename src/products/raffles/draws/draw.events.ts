import { z } from 'zod';
import { defineEvent } from '../../../kernel/events/event-type.ts';
import { exampleOrder } from '../orders/order.events.ts';
import { RAFFLES } from '../product.ts';
import { DrawMethod } from '../raffles/draw-rule.ts';
import { drawsRead } from '../scopes.ts';

const draw = z.object({ id: z.guid(), raffle_id: z.guid(), attempt: z.int() });
const exampleDraw = {
  id: '01aa3d19-c6a2-7f48-85e0-92b7a4c60d3f',
  raffle_id: exampleOrder.raffle_id,
  attempt: 1,
};

/** Not in the feed, because a key may see only published results. */
export const drawCompleted = defineEvent({
  product: RAFFLES,
  name: 'draw.completed',
  description: [
    'A draw was run. Its result is not public yet.',
    'Um sorteio foi realizado. O resultado ainda não é público.',
    'Se realizó un sorteo. Su resultado aún no es público.',
  ],
  data: z.object({
    draw: draw.extend({
      method: z.enum(DrawMethod),
      unsold: z.boolean(),
      winning_number: z.int().nullable(),
      sold_pct: z.number(),
      executed_at: z.iso.datetime(),
      published: z.boolean(),
    }),
  }),
  example: {
    draw: {
      ...exampleDraw,
      method: 'national_lottery',
      unsold: false,
      winning_number: 907,
      sold_pct: 81.4,
      executed_at: '2027-03-20T02:30:00.000Z',
      published: false,
    },
  },
});

export const winnerPublished = defineEvent({
  product: RAFFLES,
  name: 'draw.winner_published',
  description: [
    'A result was published, with its winning ticket.',
    'Um resultado foi publicado, com o bilhete vencedor.',
    'Se publicó un resultado, con su boleto ganador.',
  ],
  readableWith: drawsRead,
  data: z.object({
    draw: draw.extend({
      winning_number: z.int(),
      winner_ticket_code: z.string(),
      published_at: z.iso.datetime(),
      winners: z.array(z.object({ prize: z.int(), number: z.int(), ticket_code: z.string() })),
    }),
  }),
  example: {
    draw: {
      ...exampleDraw,
      winning_number: 907,
      winner_ticket_code: 'Z3HD7VS4YA',
      published_at: '2027-03-20T02:45:00.000Z',
      winners: [{ prize: 1, number: 907, ticket_code: 'Z3HD7VS4YA' }],
    },
  },
});
