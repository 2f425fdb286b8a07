import { present, range, sum } from '../../../kernel/collections.ts';
import { LotteryDraw } from '../results/draw.entity.ts';
import { choose } from '../rules/counting.ts';
import type { Lottery } from '../rules/lotteries.ts';
import { poolSize } from '../rules/lotteries.ts';
import { roundsOf } from '../rules/scoring.ts';
import { testAgainstChance } from './chance-test.ts';
import { expectationsOf } from './expectations.ts';
import { LotteryStatistics, NumberFrequency, PairFrequency, ValueFrequency } from './statistics.ts';

const LISTED_PAIRS = 20;
const SUM_BUCKETS = 25;
const NOTICE =
  'These figures describe past results. Draws are independent: no number, pair or pattern is ' +
  'likelier or due, and an unusual test result does not change that.';

export type Drawn = Pick<LotteryDraw, 'number' | 'numbers' | 'secondNumbers'>;

/** `draws` are oldest first. */
export function describeDraws(lottery: Lottery, draws: Drawn[]): LotteryStatistics {
  const drawings = draws.flatMap(roundsOf);
  const expected = expectationsOf(lottery);
  const frequency = countNumbers(lottery, drawings);
  const evens = drawings.map((numbers) => numbers.filter((number) => number % 2 === 0).length);
  const sumWidth = Math.ceil(expected.sums.filter(Boolean).length / SUM_BUCKETS);
  return {
    lottery: lottery.slug,
    draws: draws.length,
    drawings: drawings.length,
    firstContest: draws[0]?.number ?? null,
    lastContest: draws.at(-1)?.number ?? null,
    frequency,
    pairs: lottery.kind === 'columns' ? [] : countPairs(lottery, drawings),
    parity: histogram(evens, expected.evens, 1),
    sums: histogram(drawings.map(sum), expected.sums, sumWidth),
    repeats: histogram(countRepeats(lottery, draws), expected.repeats, 1),
    chanceTest: testAgainstChance(lottery, frequency),
    notice: NOTICE,
  };
}

function countNumbers(lottery: Lottery, drawings: number[][]): NumberFrequency[] {
  const { lowest, highest, drawn, kind } = lottery;
  const size = poolSize(lottery);
  const columns = kind === 'columns' ? range(1, drawn) : [null];
  const expected = (drawings.length * drawn) / (size * columns.length);
  const tallies = columns.flatMap((column) =>
    range(lowest, highest).map((number) => ({
      number,
      column,
      count: 0,
      longestDelay: 0,
      lastSeen: -1,
    })),
  );

  drawings.forEach((numbers, index) => {
    numbers.forEach((number, place) => {
      const tally = present(tallies[(kind === 'columns' ? place * size : 0) + number - lowest]);
      tally.count++;
      tally.longestDelay = Math.max(tally.longestDelay, index - tally.lastSeen - 1);
      tally.lastSeen = index;
    });
  });
  return tallies.map(({ lastSeen, longestDelay, ...tally }) => {
    const delay = drawings.length - lastSeen - 1;
    return { ...tally, expected, delay, longestDelay: Math.max(longestDelay, delay) };
  });
}

function countPairs(lottery: Lottery, drawings: number[][]): PairFrequency[] {
  const base = lottery.highest + 1;
  const counts = new Int32Array(base * base);
  for (const numbers of drawings) {
    for (const low of numbers) {
      for (const high of numbers) {
        if (low < high) counts[low * base + high] = (counts[low * base + high] ?? 0) + 1;
      }
    }
  }

  const share = Number(choose(lottery.drawn, 2)) / Number(choose(poolSize(lottery), 2));
  const pairs: PairFrequency[] = [];
  counts.forEach((count, pair) => {
    if (count === 0) return;
    pairs.push({
      numbers: [Math.floor(pair / base), pair % base],
      count,
      expected: share * drawings.length,
    });
  });
  return pairs.sort((a, b) => b.count - a.count).slice(0, LISTED_PAIRS);
}

/** Only where the contest just before is stored too. */
function countRepeats({ kind }: Lottery, draws: Drawn[]): number[] {
  return draws.flatMap((draw, index) => {
    const before = draws[index - 1];
    if (before?.number !== draw.number - 1) return [];
    return roundsOf(before).map((earlier, round) => {
      const isRepeat = (number: number, place: number): boolean =>
        kind === 'columns' ? earlier[place] === number : earlier.includes(number);
      return present(roundsOf(draw)[round]).filter(isRepeat).length;
    });
  });
}

function histogram(values: number[], probabilities: number[], width: number): ValueFrequency[] {
  const first = probabilities.findIndex(Boolean);
  const buckets: ValueFrequency[] = [];
  for (let from = first; from < probabilities.length; from += width) {
    const covered = probabilities.slice(from, from + width);
    buckets.push({
      from,
      to: from + covered.length - 1,
      count: 0,
      expected: sum(covered) * values.length,
    });
  }
  for (const value of values) present(buckets[Math.floor((value - first) / width)]).count++;
  return buckets;
}
