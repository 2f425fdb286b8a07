import { fileProblems } from '../problems/file-problems.ts';
import { UnreadableError } from './table.ts';

const SYMBOLS: Record<string, RegExp> = {
  BRL: /^(R\$|BRL|reais)$/i,
  MXN: /^(\$|MX\$|MXN|\$MXN|M\.?N\.?|pesos)$/i,
};

/** Thousands, in any one grouping mark, then up to two decimals after another mark. */
const AMOUNT = /^(\d+|\d{1,3}(?:([., '’])\d{3})(?:\2\d{3})*)(?:([.,])(\d{1,2})0*)?$/;
const LONE_GROUP = /^\d{1,3}[.,]\d{3}$/;

/**
 * Reads `R$ 1.234,56`, `$1,234.56` and the like as cents. `1.500` could be either of two amounts,
 * so it passes only if one of them is `expectedCents`.
 */
export function readMoney(
  value: string | number,
  currency: string,
  expectedCents?: number,
): number {
  const cents =
    typeof value === 'number' ? centsOfNumber(value) : centsOfText(value, currency, expectedCents);
  if (cents < 0) throw new UnreadableError(fileProblems.negative());
  if (!Number.isSafeInteger(cents)) throw new UnreadableError(fileProblems.tooLarge());
  return cents;
}

function centsOfNumber(value: number): number {
  const cents = Math.round(value * 100);
  if (Math.abs(cents - value * 100) > 0.001)
    throw new UnreadableError(fileProblems.fractionOfCent());
  return cents;
}

function centsOfText(value: string, currency: string, expectedCents?: number): number {
  const [, before = '', figure = '', after = ''] =
    /^(\D*?) ?(\d(?:.*\d)?) ?(\D*)$/.exec(value) ?? [];
  for (const mark of [before, after].filter(Boolean)) {
    const isOurs = SYMBOLS[currency]?.test(mark) ?? [currency, '$'].includes(mark.toUpperCase());
    if (!isOurs) throw new UnreadableError(fileProblems.otherCurrency({ currency }));
  }
  if (LONE_GROUP.test(figure)) {
    const digits = Number(figure.replace(/\D/, ''));
    if (expectedCents === digits * 100 || expectedCents === digits / 10) return expectedCents;
    throw new UnreadableError(fileProblems.ambiguousAmount());
  }
  const [, whole, grouping, decimalMark, decimals = ''] = AMOUNT.exec(figure) ?? [];
  if (!whole || (grouping && grouping === decimalMark))
    throw new UnreadableError(fileProblems.notAmount());
  return Number(whole.replaceAll(/\D/g, '') + decimals.padEnd(2, '0'));
}
