import { sum } from '../../../kernel/collections.ts';
import type { Lottery } from '../rules/lotteries.ts';
import { poolSize } from '../rules/lotteries.ts';
import { ChanceTest, NumberFrequency } from './statistics.ts';

const UNUSUAL_BELOW = 0.01;
/** The usual condition for the chi-square approximation. */
const LEAST_EXPECTED_COUNT = 5;

export function testAgainstChance(
  lottery: Lottery,
  frequency: NumberFrequency[],
): ChanceTest | null {
  if (frequency.some(({ expected }) => expected < LEAST_EXPECTED_COUNT)) return null;

  const size = poolSize(lottery);
  const pearson = sum(frequency.map(({ count, expected }) => (count - expected) ** 2 / expected));
  // Balls that are not put back vary less than Pearson's test assumes. Columns are independent.
  const [chiSquare, degreesOfFreedom] =
    lottery.kind === 'columns'
      ? [pearson, lottery.drawn * (size - 1)]
      : [(pearson * (size - 1)) / (size - lottery.drawn), size - 1];
  const pValue = chiSquareTail(chiSquare, degreesOfFreedom);
  return { chiSquare, degreesOfFreedom, pValue, isUnusual: pValue < UNUSUAL_BELOW };
}

/** One minus the regularized lower gamma function, by its series. */
export function chiSquareTail(chiSquare: number, degreesOfFreedom: number): number {
  const [shape, half] = [degreesOfFreedom / 2, chiSquare / 2];
  if (half > 600) return 0;

  // half^shape · e^-half / Γ(shape + 1), built up from a shape of 0 or -1/2.
  const isWhole = Number.isInteger(shape);
  let term = Math.exp(-half) / (isWhole ? 1 : Math.sqrt(Math.PI * (half || 1)));
  for (let step = isWhole ? 1 : 0.5; step <= shape; step++) term *= half / step;

  let below = 0;
  for (let step = shape + 1; term > below * Number.EPSILON; step++) {
    below += term;
    term *= half / step;
  }
  return Math.max(0, 1 - below);
}
