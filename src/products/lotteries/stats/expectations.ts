import { range, sum } from '../../../kernel/collections.ts';
import { Combinations } from '../generator/combinations.ts';
import { waysAcrossColumns, waysToHit } from '../rules/counting.ts';
import type { Lottery } from '../rules/lotteries.ts';
import { poolSize } from '../rules/lotteries.ts';

/** For a fair drawing, the probability of each value from 0 up. */
export interface Expectations {
  evens: number[];
  sums: number[];
  repeats: number[];
}

const known = new Map<string, Expectations>();

export function expectationsOf(lottery: Lottery): Expectations {
  const { slug, drawn, lowest, highest, kind } = lottery;
  const evenCount = range(lowest, highest).filter((number) => number % 2 === 0).length;
  return known.getOrInsertComputed(slug, () => ({
    evens: hitsAmong(lottery, evenCount),
    repeats: hitsAmong(lottery, kind === 'columns' ? 1 : drawn),
    sums: normalized(kind === 'columns' ? waysToSumColumns(lottery) : waysToSum(lottery)),
  }));
}

/** How many of the drawn numbers fall among `marked` ones: of the pool, or of each column. */
function hitsAmong(lottery: Lottery, marked: number): number[] {
  const { drawn, kind } = lottery;
  const size = poolSize(lottery);
  const columns = range(1, drawn).map(() => ({ size, marked }));
  const ways = range(0, drawn).map((hits) =>
    Number(
      kind === 'columns' ? waysAcrossColumns(columns, hits) : waysToHit(size, marked, drawn, hits),
    ),
  );
  return normalized(ways);
}

function waysToSum(lottery: Lottery): number[] {
  return new Combinations(lottery, lottery.drawn, { minSum: 0 }).countBySum();
}

function waysToSumColumns({ drawn, highest }: Lottery): number[] {
  let ways = [1];
  for (let column = 0; column < drawn; column++) {
    const before = ways;
    ways = range(0, before.length - 1 + highest).map((total) =>
      sum(before.slice(Math.max(0, total - highest), total + 1)),
    );
  }
  return ways;
}

function normalized(ways: number[]): number[] {
  const total = sum(ways);
  return ways.map((each) => each / total);
}
