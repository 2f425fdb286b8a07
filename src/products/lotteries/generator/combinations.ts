import { present, range, sum } from '../../../kernel/collections.ts';
import type { Lottery } from '../rules/lotteries.ts';
import { Random } from '../rules/random.ts';

export interface Constraints {
  fixed?: number[] | null;
  excluded?: number[] | null;
  minEven?: number | null;
  maxEven?: number | null;
  minSum?: number | null;
  maxSum?: number | null;
  maxRun?: number | null;
  neverDrawn?: boolean | null;
}

/** A choice about one number, and a count of all the ways to go on from there. */
interface Step {
  number: number;
  take: Step | null;
  skip: Step | null;
  ways: number;
  lowestSum: number;
  highestSum: number;
  /** `ways` by the sum of what is still to be taken, from `lowestSum` up. */
  waysBySum?: Float64Array;
}

const MOST_SUM_COUNTS = 6_000_000;
const KEY_BASE = 64;

/**
 * All the sets of numbers that fit some constraints, counted without listing them. Following each
 * choice in proportion to the ways that it leaves makes every set equally likely.
 */
export class Combinations {
  /** Null when there are too many sums to count. `random` then ignores the limits on the sum. */
  readonly count: number | null;
  readonly #lottery: Lottery;
  readonly #limits: Constraints;
  readonly #steps = new Map<number, Step | null>();
  readonly #first: Step | null;
  /** The sums that are allowed, or a single NaN when sums are not followed. */
  readonly #sums: number[] = [NaN];

  constructor(lottery: Lottery, picks: number, limits: Constraints) {
    this.#lottery = lottery;
    this.#limits = limits;
    this.#first = this.#stepAt(lottery.lowest, picks, 0, 0);

    const { lowestSum = 0, highestSum = -1, ways = 0 } = this.#first ?? {};
    const allowed = range(
      Math.max(lowestSum, limits.minSum ?? 0),
      Math.min(highestSum, limits.maxSum ?? Infinity),
    );
    if ((limits.minSum ?? limits.maxSum ?? null) === null) {
      this.count = ways;
    } else if (allowed.length > 0 && !this.#countSums()) {
      this.count = null;
    } else {
      this.#sums = allowed;
      this.count = sum(allowed.map((total) => waysFrom(this.#first, total)));
    }
  }

  /** From a sum of 0 up. It needs a limit on the sum, even one that excludes nothing. */
  countBySum(): number[] {
    return range(0, present(this.#first).highestSum).map((total) => waysFrom(this.#first, total));
  }

  random(random: Random): number[] {
    let step = present(this.#first);
    let place = random.fraction() * (this.count ?? 0);
    let rest =
      this.#sums.find((total) => (place -= waysFrom(step, total)) < 0) ??
      present(this.#sums.at(-1));

    const numbers: number[] = [];
    while (step.take ?? step.skip) {
      const taking = waysFrom(step.take, rest - step.number);
      const isTaken = random.fraction() * (taking + waysFrom(step.skip, rest)) < taking;
      if (isTaken) {
        numbers.push(step.number);
        rest -= step.number;
      }
      step = present(isTaken ? step.take : step.skip);
    }
    return numbers;
  }

  all(): number[][] {
    const found: number[][] = [];
    const follow = (step: Step | null, rest: number, numbers: number[]): void => {
      if (!step || waysFrom(step, rest) === 0) return;
      if (!step.take && !step.skip) found.push(numbers);
      if (step.take) follow(step.take, rest - step.number, [...numbers, step.number]);
      follow(step.skip, rest, numbers);
    };
    for (const total of this.#sums) follow(this.#first, total, []);
    return found;
  }

  /** `evens` and `run` stay 0 where nothing limits them, which keeps the steps few. */
  #stepAt(number: number, left: number, evens: number, run: number): Step | null {
    const key = ((number * KEY_BASE + left) * KEY_BASE + evens) * KEY_BASE + run;
    return this.#steps.getOrInsertComputed(key, () => {
      const { fixed, excluded, minEven, maxEven, maxRun } = this.#limits;
      const remaining = this.#lottery.highest - number + 1;
      const isPossible =
        left >= 0 &&
        left <= remaining &&
        run <= (maxRun ?? run) &&
        evens <= (maxEven ?? evens) &&
        evens + left >= (minEven ?? 0);
      if (!isPossible) return null;
      if (remaining === 0)
        return { number, take: null, skip: null, ways: 1, lowestSum: 0, highestSum: 0 };

      const isCountedEven = number % 2 === 0 && (minEven ?? maxEven ?? null) !== null;
      const take =
        left === 0 || excluded?.includes(number)
          ? null
          : this.#stepAt(number + 1, left - 1, evens + Number(isCountedEven), maxRun ? run + 1 : 0);
      const skip = fixed?.includes(number) ? null : this.#stepAt(number + 1, left, evens, 0);
      if (!take && !skip) return null;
      return {
        number,
        take,
        skip,
        ways: (take?.ways ?? 0) + (skip?.ways ?? 0),
        lowestSum: Math.min(number + (take?.lowestSum ?? Infinity), skip?.lowestSum ?? Infinity),
        highestSum: Math.max(
          number + (take?.highestSum ?? -Infinity),
          skip?.highestSum ?? -Infinity,
        ),
      };
    });
  }

  #countSums(): boolean {
    // A step enters the map after those that it leads to.
    const steps = [...this.#steps.values()].filter((step) => step !== null);
    const widthOf = (step: Step): number => step.highestSum - step.lowestSum + 1;
    if (sum(steps.map(widthOf)) > MOST_SUM_COUNTS) return false;

    for (const step of steps) {
      const { take, skip, number, lowestSum } = step;
      step.waysBySum = new Float64Array(widthOf(step)).map((_, offset) => {
        const total = lowestSum + offset;
        return (take ?? skip) ? waysFrom(take, total - number) + waysFrom(skip, total) : 1;
      });
    }
    return true;
  }
}

function waysFrom(step: Step | null, total: number): number {
  if (!step?.waysBySum) return step?.ways ?? 0;
  return step.waysBySum[total - step.lowestSum] ?? 0;
}
