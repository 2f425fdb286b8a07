import { yearOf } from '../../../kernel/calendar.ts';
import type { RowProblem } from '../../../platform/imports/import-run.ts';
import { readCount } from '../../../platform/spreadsheets/read-cells.ts';
import type { DateOrder } from '../../../platform/spreadsheets/read-date.ts';
import { monthNamed, readCalendarDay } from '../../../platform/spreadsheets/read-date.ts';
import { UnreadableError } from '../../../platform/spreadsheets/table.ts';
import { fieldProblems } from '../../../wording/field-problems.ts';
import { resultProblems } from '../problems/result-problems.ts';
import { checkExtras, checkNumbers, refuse } from '../rules/bets.ts';
import type { Lottery } from '../rules/lotteries.ts';
import { CLOVERS } from '../rules/lotteries.ts';
import type { Prize, Result } from '../rules/prize-values.ts';
import type { Drawing } from '../rules/scoring.ts';
import { allTiers, isInForce } from '../rules/tiers.ts';

/** A result as a file or the service has it, before the game's rules have seen it. */
export interface GivenResult extends Partial<Drawing> {
  number: number;
  date: string;
  numbers: number[];
  prizes: Prize[];
}

/** A result and the row, or the place in a list, that it came from. */
export interface ReadResult {
  row: number;
  result: Result;
}

export interface Reading {
  lottery: Lottery;
  today: string;
  problems: RowProblem[];
}

const FIRST_DAY_OF_CAIXA_LOTTERIES = '1962-09-15';
const MAX_CONTEST = 99_999;

export function checkResult({ lottery, today }: Reading, given: GivenResult): Result {
  const { number, date } = given;
  if (number < 1 || number > MAX_CONTEST)
    refuse('contest', fieldProblems.between({ min: 1, max: MAX_CONTEST }));
  if (date > today) refuse('date', fieldProblems.inFuture());
  if (date < FIRST_DAY_OF_CAIXA_LOTTERIES) refuse('date', resultProblems.beforeFirstDraw());

  const second = lottery.hasSecondDraw
    ? checkDrawn(lottery, 'secondNumbers', given.secondNumbers)
    : null;
  const prizes = allTiers(lottery)
    .filter(({ id }) => isInForce(lottery, id, given))
    .flatMap(({ id }) => given.prizes.filter(({ tier }) => tier === id));
  return {
    number,
    date,
    numbers: checkDrawn(lottery, 'numbers', given.numbers),
    secondNumbers: second,
    ...checkExtras(lottery, given, CLOVERS.drawn),
    // Until it has counted the winners, Caixa publishes zeros.
    prizes: prizes.some(({ amountCents }) => amountCents > 0) ? prizes : [],
  };
}

function checkDrawn(lottery: Lottery, field: string, given: number[] | null | undefined): number[] {
  const { drawn, kind } = lottery;
  // Lotomania's slip prints 100 as 00, and some files have it the other way round.
  const numbers = lottery.hasMirror ? given?.map((number) => (number === 100 ? 0 : number)) : given;
  if (kind === 'numbers' || numbers?.length !== drawn) {
    return checkNumbers(field, numbers, lottery, [drawn, drawn]);
  }
  // Columns and tickets keep their order, and may repeat.
  return numbers.flatMap((number) => checkNumbers(field, [number], lottery, [1, 1]));
}

/** Reads `3`, `03`, `Março` or `MAR`. */
export function readLuckyMonth(value: string | number): number {
  const month = /^\d/.test(String(value)) ? readCount(value) : monthNamed(String(value));
  if (!month) throw new UnreadableError(resultProblems.notMonth());
  return month;
}

/** Caixa's dates have the day first. */
export function readDrawDay(
  value: string | number,
  today: string,
  order?: DateOrder | null,
): string {
  return readCalendarDay(value, order ?? 'day_first', yearOf(today));
}
