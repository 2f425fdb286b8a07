import { z } from 'zod';
import { defineEvent } from '../../kernel/events/event-type.ts';
import { LOTTERIES } from './product.ts';

const EXAMPLE_ID = '01aa1b70-3e8d-74a9-96c2-d7f05b38e14a';
const numbers = z.array(z.int());

export const drawPublished = defineEvent({
  product: LOTTERIES,
  name: 'draw.published',
  description: [
    'A new official result is available. It comes again, with a higher `revision`, if the operator corrects it.',
    'Há um novo resultado oficial. Ele vem de novo, com `revision` maior, se o operador o corrigir.',
    'Hay un nuevo resultado oficial. Llega otra vez, con una `revision` mayor, si el operador lo corrige.',
  ],
  data: z.object({
    lottery: z.string(),
    number: z.int(),
    date: z.iso.date(),
    numbers,
    secondNumbers: numbers.nullable(),
    clovers: numbers.nullable(),
    month: z.int().nullable(),
    team: z.string().nullable(),
    tickets: z.array(z.string()).nullable(),
    revision: z.int(),
  }),
  example: {
    lottery: 'mega-sena',
    number: 1,
    date: '1996-03-11',
    numbers: [4, 5, 30, 33, 41, 52],
    secondNumbers: null,
    clovers: null,
    month: null,
    team: null,
    tickets: null,
    revision: 1,
  },
});

export const gamesChecked = defineEvent({
  product: LOTTERIES,
  name: 'games.checked',
  description: [
    'The games that play a new result were checked. It lists the first 100 that won.',
    'Os jogos que concorrem a um novo resultado foram conferidos. Lista os 100 primeiros premiados.',
    'Se revisaron los juegos que participan en un nuevo resultado. Incluye los primeros 100 premiados.',
  ],
  data: z.object({
    lottery: z.string(),
    number: z.int(),
    checked: z.int(),
    winning: z.int(),
    amountCents: z.int(),
    winningGameIds: z.array(z.guid()),
  }),
  example: {
    lottery: 'mega-sena',
    number: 1,
    checked: 12,
    winning: 1,
    amountCents: 33_021,
    winningGameIds: [EXAMPLE_ID],
  },
});

export const importCompleted = defineEvent({
  product: LOTTERIES,
  name: 'import.completed',
  description: [
    'A spreadsheet of games was imported.',
    'Uma planilha de jogos foi importada.',
    'Se importó una hoja de cálculo de juegos.',
  ],
  data: z.object({ importId: z.guid(), walletId: z.guid(), imported: z.int() }),
  example: { importId: EXAMPLE_ID, walletId: EXAMPLE_ID, imported: 40 },
});

export const reportReady = defineEvent({
  product: LOTTERIES,
  name: 'report.ready',
  description: [
    'A report can be downloaded.',
    'Um relatório está pronto para baixar.',
    'Un informe está listo para descargar.',
  ],
  data: z.object({ reportId: z.guid(), walletId: z.guid() }),
  example: { reportId: EXAMPLE_ID, walletId: EXAMPLE_ID },
});

export const simulationCompleted = defineEvent({
  product: LOTTERIES,
  name: 'simulation.completed',
  description: [
    'A simulation has finished, and its result can be read.',
    'Uma simulação terminou, e o resultado já pode ser lido.',
    'Terminó una simulación, y ya se puede leer su resultado.',
  ],
  data: z.object({ simulationId: z.guid(), projectId: z.guid() }),
  example: { simulationId: EXAMPLE_ID, projectId: EXAMPLE_ID },
});

export const lotteryEvents = [
  drawPublished,
  gamesChecked,
  importCompleted,
  reportReady,
  simulationCompleted,
];
