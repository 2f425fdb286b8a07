import { ascending, range } from '../../../kernel/collections.ts';
import { ValidationError } from '../../../kernel/errors.ts';
import { fieldProblems } from '../../../wording/field-problems.ts';
import type { Problem } from '../../../wording/problem.ts';
import { betProblems } from '../problems/bet-problems.ts';
import { choose } from './counting.ts';
import type { Lottery } from './lotteries.ts';
import { CLOVERS, MONTHS } from './lotteries.ts';

/** What a game plays. A field that its lottery does not have is null. */
export interface Bet {
  /** Ascending. For columns, their digits one column after another. */
  numbers: number[];
  columns: number[][] | null;
  clovers: number[] | null;
  month: number | null;
  team: string | null;
  /** Lotomania: also plays the fifty other numbers, at the price of a second bet. */
  mirror: boolean;
}

export type GivenBet = { [Part in keyof Bet]?: Bet[Part] | null };

/** All that a bet's price, odds and prizes depend on, besides what it hits. */
export interface Shape {
  picks: number;
  /** Zero in a lottery without clovers. */
  clovers: number;
}

export function shapeOf({ numbers, clovers }: Bet): Shape {
  return { picks: numbers.length, clovers: clovers?.length ?? 0 };
}

/** How many digits each column has. They differ by one at most, and the wider ones come first. */
export function columnSizes({ drawn }: Lottery, picks: number): number[] {
  return range(0, drawn - 1).map(
    (column) => Math.floor(picks / drawn) + Number(column < picks % drawn),
  );
}

/** How many minimum bets a bet holds. */
export function minimumBets(lottery: Lottery, { picks, clovers }: Shape): number {
  if (lottery.kind === 'columns') {
    return columnSizes(lottery, picks).reduce((product, size) => product * size);
  }
  return Number(choose(picks, lottery.minPicks) * (clovers ? choose(clovers, CLOVERS.drawn) : 1n));
}

/** The minimum bets that a game pays for, its mirror included. */
export function betsPaidFor(lottery: Lottery, bet: Bet): number {
  return minimumBets(lottery, shapeOf(bet)) * (bet.mirror ? 2 : 1);
}

export function requirePlayable(lottery: Lottery): void {
  if (lottery.kind === 'tickets')
    refuse('lottery', betProblems.resultsOnly({ lottery: lottery.slug }));
}

export function refuse(field: string, problem: Problem): never {
  throw new ValidationError({ [field]: problem });
}

export function checkShape(
  lottery: Lottery,
  given: { picks?: number | null; clovers?: number | null },
): Shape {
  requirePlayable(lottery);
  const hasClovers = lottery.extra === 'clovers';
  const picks = given.picks ?? lottery.minPicks;
  const clovers = given.clovers ?? (hasClovers ? CLOVERS.drawn : 0);
  requireBetween('picks', picks, lottery.minPicks, lottery.maxPicks);
  if (hasClovers) requireBetween('clovers', clovers, CLOVERS.drawn, CLOVERS.highest);
  else if (clovers !== 0) refuse('clovers', betProblems.notPartOf({ lottery: lottery.name }));
  return { picks, clovers };
}

function requireBetween(field: string, value: number, lowest: number, highest: number): void {
  if (value < lowest || value > highest)
    refuse(field, fieldProblems.between({ min: lowest, max: highest }));
}

/** Returns distinct numbers of a range in ascending order, or says what is wrong with them. */
export function checkNumbers(
  field: string,
  numbers: number[] | null | undefined,
  { lowest, highest }: { lowest: number; highest: number },
  [fewest, most]: [number, number],
): number[] {
  if (!numbers) refuse(field, fieldProblems.required());
  if (numbers.length < fewest || numbers.length > most) {
    const given = numbers.length;
    refuse(
      field,
      fewest === most
        ? betProblems.wrongCount({ wanted: most, given })
        : betProblems.wrongCountRange({ fewest, most, given }),
    );
  }
  const sorted = ascending(numbers);
  for (const [index, number] of sorted.entries()) {
    if (number < lowest || number > highest)
      refuse(field, betProblems.outOfRange({ lowest, highest, number }));
    if (number === sorted[index + 1]) refuse(field, betProblems.repeated({ number }));
  }
  return sorted;
}

type Extras = Pick<Bet, 'clovers' | 'month' | 'team'>;

/** The clovers, month or team of a bet or of a draw. */
export function checkExtras(lottery: Lottery, given: GivenBet, mostClovers: number): Extras {
  const extras: Extras = { clovers: null, month: null, team: null };
  for (const part of ['clovers', 'month', 'team'] as const) {
    const isGiven = (given[part] ?? null) !== null;
    if (isGiven && lottery.extra !== part)
      refuse(part, betProblems.notPartOf({ lottery: lottery.name }));
    if (!isGiven && lottery.extra === part) refuse(part, fieldProblems.required());
  }
  if (given.clovers) {
    const pool = { lowest: 1, highest: CLOVERS.highest };
    extras.clovers = checkNumbers('clovers', given.clovers, pool, [CLOVERS.drawn, mostClovers]);
  }
  if (typeof given.month === 'number') {
    requireBetween('month', given.month, 1, MONTHS);
    extras.month = given.month;
  }
  if (typeof given.team === 'string') extras.team = checkTeam(given.team);
  return extras;
}

/** The state is part of the name: several clubs are called Botafogo or América. */
function checkTeam(typed: string): string {
  const tidy = typed
    .slice(0, 200)
    .normalize()
    .replaceAll(/[\s\0]+/g, ' ')
    .trim()
    .toUpperCase();
  const [, name, state] = /^(\p{L}[\p{L}\d .'’-]{0,50}?) ?[/ -] ?([A-Z]{2})$/u.exec(tidy) ?? [];
  if (!name || !STATES.includes(String(state))) {
    refuse('team', betProblems.notTeam());
  }
  return `${name}/${state}`;
}

const STATES =
  'AC AL AM AP BA CE DF ES GO MA MG MS MT PA PB PE PI PR RJ RN RO RR RS SC SE SP TO'.split(' ');

export function checkBet(lottery: Lottery, given: GivenBet): Bet {
  requirePlayable(lottery);
  if (given.mirror && !lottery.hasMirror)
    refuse('mirror', betProblems.notPartOf({ lottery: lottery.name }));
  const columns = checkColumns(lottery, given);
  const { minPicks, maxPicks } = lottery;
  return {
    numbers:
      columns?.flat() ?? checkNumbers('numbers', given.numbers, lottery, [minPicks, maxPicks]),
    columns,
    ...checkExtras(lottery, given, CLOVERS.highest),
    mirror: given.mirror ?? false,
  };
}

/** A bet of one digit a column may give them as `numbers`. */
function checkColumns(lottery: Lottery, given: GivenBet): number[][] | null {
  if (lottery.kind !== 'columns') {
    return given.columns
      ? refuse('columns', betProblems.notPartOf({ lottery: lottery.name }))
      : null;
  }
  const typed = given.columns ?? given.numbers?.map((digit) => [digit]);
  if (typed?.length !== lottery.drawn)
    refuse('columns', betProblems.wrongColumnCount({ columns: lottery.drawn }));

  const widest = lottery.maxPicks / lottery.drawn;
  const columns = typed.map((digits) => checkNumbers('columns', digits, lottery, [1, widest]));
  const sizes = columns.map(({ length }) => length);
  if (Math.max(...sizes) - Math.min(...sizes) > 1) {
    refuse('columns', betProblems.unevenColumns());
  }
  return columns;
}
