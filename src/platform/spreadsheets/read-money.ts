import { amountProblems } from '../../wording/amount-problems.ts';
import type { Problem } from '../../wording/problem.ts';
import { readAmount } from '../../wording/read-amount.ts';
import { UnreadableError } from './table.ts';

/** A cell as cents. The text `1.500` passes only if one of its two readings is `expectedCents`. */
export function readMoney(
  value: string | number,
  currency: string,
  expectedCents?: number,
): number {
  const read =
    typeof value === 'number' ? readNumber(value) : readAmount(value, currency, { expectedCents });
  if (typeof read !== 'number') throw new UnreadableError(read);
  return read;
}

function readNumber(value: number): number | Problem {
  const cents = Math.round(value * 100);
  if (Math.abs(cents - value * 100) > 0.001) return amountProblems.fractionOfCent();
  if (cents < 0) return amountProblems.negative();
  return Number.isSafeInteger(cents) ? cents : amountProblems.tooLarge();
}
