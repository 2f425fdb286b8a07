import { sum } from '../../../kernel/collections.ts';
import type { Problem } from '../../../wording/problem.ts';
import { labProblems } from '../problems/lab-problems.ts';
import type { Bet, GivenBet, Shape } from '../rules/bets.ts';
import { refuse } from '../rules/bets.ts';
import type { Lottery } from '../rules/lotteries.ts';
import type { Result } from '../rules/prize-values.ts';
import { randomBet, randomExtras } from '../rules/random-bets.ts';
import { Random } from '../rules/random.ts';
import { roundsOf } from '../rules/scoring.ts';
import type { Constraints } from './combinations.ts';
import { Combinations } from './combinations.ts';

/** Up to here, listing every combination is cheap, and tells exactly how many are left. */
const MOST_LISTED = 100_000;
const MOST_MISSES = 300_000;

export interface Recipe {
  lottery: Lottery;
  seed: string;
  count: number;
  shape: Shape;
  constraints: Constraints;
  /** Whichever of these is given is the same in every game. */
  extras: Pick<GivenBet, 'clovers' | 'month' | 'team' | 'mirror'>;
  teams: string[];
  /** `Result`s, for `neverDrawn`. */
  pastJson: string;
}

type Numbers = Pick<Bet, 'numbers' | 'columns'>;

/** Games with distinct numbers. Each set that fits the constraints is equally likely. */
export function* generateBets(recipe: Recipe): Generator<Bet> {
  const random = new Random(recipe.seed);
  for (const numbers of chooseNumbers(recipe, random)) yield withExtras(numbers, recipe, random);
}

export function withExtras(numbers: Numbers, recipe: Recipe, random: Random): Bet {
  const { lottery, shape, teams, extras } = recipe;
  const drawn = randomExtras(lottery, shape.clovers, teams, random);
  return {
    ...numbers,
    clovers: extras.clovers ?? drawn.clovers,
    month: extras.month ?? drawn.month,
    team: extras.team ?? drawn.team,
    mirror: extras.mirror ?? false,
  };
}

function chooseNumbers(recipe: Recipe, random: Random): Iterable<Numbers> {
  const { lottery, shape, count, constraints } = recipe;
  const isNew = neverDrawnTest(recipe);
  if (lottery.kind === 'columns') {
    return collect(count, () => randomBet(lottery, shape, [], random), isNew);
  }

  const combinations = new Combinations(lottery, shape.picks, constraints);
  if (combinations.count === 0) refuse('constraints', explainImpossible(recipe));
  if ((combinations.count ?? Infinity) <= Math.max(MOST_LISTED, 2 * count)) {
    const all = combinations
      .all()
      .map((numbers) => ({ numbers, columns: null }))
      .filter(isNew);
    if (all.length === 0) refuse('constraints', labProblems.allDrawn());
    if (all.length < count) refuse('count', labProblems.tooFewFit({ most: all.length }));
    return random.sample(all, count);
  }

  const fitsSum = (total: number): boolean =>
    total >= (constraints.minSum ?? total) && total <= (constraints.maxSum ?? total);
  return collect(
    count,
    () => ({ numbers: combinations.random(random), columns: null }),
    (bet) => fitsSum(sum(bet.numbers)) && isNew(bet),
  );
}

function* collect(
  count: number,
  next: () => Numbers,
  fits: (bet: Numbers) => boolean,
): Generator<Numbers> {
  const found = new Set<string>();
  for (let tries = 0; found.size < count; tries++) {
    if (tries - found.size > MOST_MISSES) {
      refuse('constraints', labProblems.tooNarrow());
    }
    const { numbers, columns } = next();
    const key = String.fromCharCode(...numbers, ...(columns ?? []).map(({ length }) => length));
    if (found.has(key) || !fits({ numbers, columns })) continue;
    found.add(key);
    yield { numbers, columns };
  }
}

/** A game has been drawn if it would have had every number of some past drawing. */
function neverDrawnTest({ lottery, pastJson }: Recipe): (bet: Numbers) => boolean {
  const past = (JSON.parse(pastJson) as Result[]).flatMap(roundsOf);
  const isPlayed = new Uint8Array(lottery.highest + 1);
  return ({ numbers, columns }) => {
    if (columns)
      return !past.some((digits) => digits.every((digit, at) => columns[at]?.includes(digit)));
    isPlayed.fill(0);
    for (const number of numbers) isPlayed[number] = 1;
    return !past.some((drawn) => drawn.every((number) => isPlayed[number]));
  };
}

/** Names the constraints without which some game would fit. */
function explainImpossible({ lottery, shape, constraints }: Recipe): Problem {
  const given = Object.entries(constraints)
    .filter(([name, value]) => value !== null && value !== undefined && name !== 'neverDrawn')
    .map(([name]) => name);
  const culprits = given.filter(
    (name) => new Combinations(lottery, shape.picks, { ...constraints, [name]: null }).count !== 0,
  );
  return labProblems.impossible({
    picks: shape.picks,
    constraints: culprits.length > 0 ? culprits : given,
  });
}
