import { z } from 'zod';
import { defineEvent } from '../../kernel/events/event-type.ts';

export const LOTTERIES = 'lotteries';

const EXAMPLE_ID = '01aa1b70-3e8d-74a9-96c2-d7f05b38e14a';

export const lotteryEvents = [
  defineEvent({
    product: LOTTERIES,
    name: 'draw.published',
    description: 'A new official result is available.',
    data: z.object({
      lottery: z.string(),
      number: z.int(),
      date: z.iso.date(),
      numbers: z.array(z.int()),
    }),
    example: {
      lottery: 'mega-sena',
      number: 1,
      date: '1996-03-11',
      numbers: [4, 5, 30, 33, 41, 52],
    },
  }),
  defineEvent({
    product: LOTTERIES,
    name: 'games.checked',
    description: 'Games were checked against a result.',
    data: z.object({ lottery: z.string(), number: z.int(), checked: z.int(), winning: z.int() }),
    example: { lottery: 'mega-sena', number: 1, checked: 12, winning: 1 },
  }),
  defineEvent({
    product: LOTTERIES,
    name: 'import.completed',
    description: 'A spreadsheet of games was imported.',
    data: z.object({ importId: z.guid(), imported: z.int() }),
    example: { importId: EXAMPLE_ID, imported: 40 },
  }),
  defineEvent({
    product: LOTTERIES,
    name: 'report.ready',
    description: 'A report can be downloaded.',
    data: z.object({ reportId: z.guid() }),
    example: { reportId: EXAMPLE_ID },
  }),
  defineEvent({
    product: LOTTERIES,
    name: 'simulation.completed',
    description: 'A simulation has finished.',
    data: z.object({ simulationId: z.guid() }),
    example: { simulationId: EXAMPLE_ID },
  }),
];
