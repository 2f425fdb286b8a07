import type { ReadCell } from '../../../platform/spreadsheets/read-cells.ts';
import {
  cellsOf,
  checkRow,
  readCount,
  untilTooMany,
} from '../../../platform/spreadsheets/read-cells.ts';
import { provenDateOrder } from '../../../platform/spreadsheets/read-date.ts';
import { readMoney } from '../../../platform/spreadsheets/read-money.ts';
import { readTable } from '../../../platform/spreadsheets/read-table.ts';
import { UnreadableError } from '../../../platform/spreadsheets/table.ts';
import { amountProblems } from '../../../wording/amount-problems.ts';
import { resultProblems } from '../problems/result-problems.ts';
import type { Lottery } from '../rules/lotteries.ts';
import { CLOVERS } from '../rules/lotteries.ts';
import type { Prize } from '../rules/prize-values.ts';
import type { Drawing } from '../rules/scoring.ts';
import { allTiers } from '../rules/tiers.ts';
import type { Reading, ReadResult } from './check-result.ts';
import { checkResult, readDrawDay, readLuckyMonth } from './check-result.ts';
import { numbered, resultsTable } from './result-columns.ts';

/** Reads Caixa's workbook, its older HTML download, or either saved as CSV. */
export async function readResultsTable(bytes: Buffer, reading: Reading): Promise<ReadResult[]> {
  const { lottery, problems, today } = reading;
  const rows = await readTable(bytes, resultsTable(lottery));
  if (await rows.hasAnyIn('surplus')) {
    throw new UnreadableError(resultProblems.anotherGame({ lottery: lottery.name }));
  }

  const order = await provenDateOrder(await rows.cellsIn('date'));
  const read: ReadResult[] = [];
  for await (const row of untilTooMany(problems, rows)) {
    // A note or a total below the table has neither a date nor a number drawn.
    const isNote = row.cells.date === undefined && !/^\d/.test(String(row.cells.contest));
    const earlierProblems = problems.length;
    const cell = isNote ? null : cellsOf(row, problems);
    if (!cell) continue;

    const given = {
      number: cell('contest', readCount, true) ?? 0,
      date: cell('date', (value) => readDrawDay(value, today, order), true) ?? today,
      ...readDrawing(lottery, cell),
      prizes: readPrizes(lottery, cell),
    };
    if (problems.length > earlierProblems) continue;
    const result = checkRow(row.line, problems, () => checkResult(reading, given));
    if (result) read.push({ row: row.line, result });
  }
  return read;
}

function readDrawing({ drawn, extra, hasSecondDraw }: Lottery, cell: ReadCell<string>): Drawing {
  const list = (name: string, count: number): number[] =>
    numbered(name, count).flatMap((column) => cell(column, readCount, true) ?? []);
  return {
    numbers: list('ball', drawn),
    secondNumbers: hasSecondDraw ? list('second', drawn) : null,
    clovers: extra === 'clovers' ? list('clover', CLOVERS.drawn) : null,
    month: cell('month', readLuckyMonth) ?? null,
    team: cell('team', String) ?? null,
  };
}

function readPrizes(lottery: Lottery, cell: ReadCell<string>): Prize[] {
  // A dash stands where a tier did not exist yet.
  const orZero = (read: (value: string | number) => number) => (value: string | number) =>
    /^(R\$)? ?-$/.test(String(value)) ? 0 : read(value);
  return allTiers(lottery).flatMap(({ id }) => {
    const amountCents = cell(`prize ${id}`, orZero(readReais));
    const winners = cell(`winners ${id}`, orZero(readCount)) ?? 0;
    return amountCents === undefined ? [] : [{ tier: id, winners, amountCents }];
  });
}

function readReais(value: string | number): number {
  const cents = readMoney(value, 'BRL');
  if (cents < 0 || !Number.isSafeInteger(cents))
    throw new UnreadableError(amountProblems.notAmount());
  return cents;
}
