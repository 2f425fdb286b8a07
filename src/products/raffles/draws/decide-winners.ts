import { present } from '../../../kernel/collections.ts';
import { ValidationError } from '../../../kernel/errors.ts';
import type { Country } from '../../../platform/tenants/country.ts';
import { drawProblems } from '../problems/draw-problems.ts';
import type { DrawRule, LotteryFormula } from '../raffles/draw-rule.ts';
import { modulusOf } from '../raffles/draw-rule.ts';
import { keyOf, select } from './rfc3797.ts';
import type { SoldNumbers } from './sold-numbers.ts';

/** Fixed, so that nobody can steer a draw by choosing how many prizes to enter. */
export const RANKED_PRIZES: Record<Country, number> = { BR: 5, MX: 3 };

export interface DrawTerms {
  country: Country;
  firstNumber: number;
  numberCount: number;
  rule: DrawRule;
  prizeCount: number;
  sold: SoldNumbers;
}

export interface Winner {
  /** From 1. */
  prize: number;
  number: number;
}

export interface Decision {
  winners: Winner[];
  /** The first winner's number or, without one, the number that the result pointed at. */
  winningNumber: number | null;
  /** Whether the result pointed at a number that nobody had. */
  unsold: boolean;
}

/** A pure function of public data: the server and `kermes verify-draw` both call it. */
export function decideWinners(terms: DrawTerms, result: string[], earlier: Winner[]): Decision {
  const prizes = Array.from({ length: terms.prizeCount }, (_, index) => index + 1);
  const open = prizes.filter((prize) => !earlier.some((winner) => winner.prize === prize));
  const isComplete = result.length === RANKED_PRIZES[terms.country];
  if (!isComplete && terms.rule.formula !== 'last_digits') throw incomplete(terms);
  if (terms.rule.method === 'verifiable_random') return drawAtRandom(terms, result, open);

  const pointed = applyFormula(present(terms.rule.formula), result).flatMap(
    (value) => numberEndingIn(terms, value) ?? [],
  );
  const { ranOut, ...decision } = followLottery(terms, pointed, open, earlier);
  if (ranOut && !isComplete) throw incomplete(terms);
  return decision;
}

function incomplete({ country }: DrawTerms): ValidationError {
  return new ValidationError({
    result: drawProblems.missingPrizes({ prizes: RANKED_PRIZES[country] }),
  });
}

function drawAtRandom({ sold }: DrawTerms, result: string[], open: number[]): Decision {
  const pool = sold.list();
  const places = select(keyOf(result.map((prize) => [Number(prize)])), pool.length, open.length);
  const winners = places.map((place, index) => ({
    prize: present(open[index]),
    number: present(pool[place]),
  }));
  return { winners, winningNumber: winners[0]?.number ?? null, unsold: false };
}

/** The values that a result yields, in the order in which they are tried. */
export function applyFormula(formula: LotteryFormula, result: string[]): number[] {
  if (formula === 'last_digits') return result.map(Number);
  const units = result.map((prize) => prize.at(-1)).join('');
  const series = result
    .slice(0, 3)
    .map((prize) => prize.at(-2) ?? '0')
    .join('');
  return [Number(formula === 'units_digits' ? units : series + units)];
}

/** The raffle's one number with these last digits. In a raffle of 1–100, `00` is 100. */
function numberEndingIn({ firstNumber, numberCount }: DrawTerms, value: number): number | null {
  const modulus = modulusOf(numberCount);
  const position = (((value - firstNumber) % modulus) + modulus) % modulus;
  return position < numberCount ? firstNumber + position : null;
}

/** Each open prize takes the next number pointed at. A ticket wins at most once. */
function followLottery(
  terms: DrawTerms,
  pointed: number[],
  open: number[],
  earlier: Winner[],
): Decision & { ranOut: boolean } {
  const winners: Winner[] = [];
  const canWin = (number: number): boolean =>
    terms.sold.has(number) && ![...earlier, ...winners].some((winner) => winner.number === number);
  const remaining = [...pointed];
  let unsold = false;
  let ranOut = false;

  for (const prize of open) {
    let number = remaining.shift();
    if (number !== undefined && !canWin(number)) {
      unsold = true;
      if (terms.rule.whenUnsold === 'new_attempt') continue;
      if (terms.rule.whenUnsold === 'nearest_sold') number = nearest(terms, number, canWin);
      while (number !== undefined && !canWin(number)) number = remaining.shift();
    }
    if (number === undefined) ranOut = true;
    else winners.push({ prize, number });
  }
  return {
    winners,
    winningNumber: winners[0]?.number ?? pointed[0] ?? null,
    unsold: unsold || pointed.length === 0,
    ranOut,
  };
}

/** At the same distance, the higher number wins. */
function nearest(
  { numberCount }: DrawTerms,
  from: number,
  canWin: (number: number) => boolean,
): number | undefined {
  for (let distance = 1; distance < numberCount; distance++) {
    if (canWin(from + distance)) return from + distance;
    if (canWin(from - distance)) return from - distance;
  }
  return undefined;
}
