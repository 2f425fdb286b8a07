import { amountProblems } from './amount-problems.ts';
import type { Problem } from './problem.ts';

const SYMBOLS: Record<string, RegExp> = {
  BRL: /^(R\$|BRL|reais)$/i,
  MXN: /^(\$|MX\$|MXN|\$MXN|M\.?N\.?|pesos)$/i,
};

/** Thousands, in any one grouping mark, then up to two decimals after another mark. */
const AMOUNT = /^(\d+|(?!0\D)\d{1,3}([., '’])\d{3}(?:\2\d{3})*)(?:([.,])(\d{1,2})0*)?$/;
const LONE_GROUP = /^(?!0\D)\d{1,3}[.,]\d{3}$/;
const LONG_FRACTION = /^\d+[.,]\d{3,}$/;
/** Accountants put a negative amount in brackets. */
const MINUS = /[-−–(]/;

/** `1.500` is either of two amounts. These are what can tell which. */
interface Clues {
  /** How its writer separates thousands. */
  groupingMark?: string;
  expectedCents?: number;
}

/** Reads `R$ 1.234,56`, `$1,234.56` and the like as cents, or says why it cannot. */
export function readAmount(text: string, currency: string, clues: Clues = {}): number | Problem {
  const tidy = text
    .trim()
    .replaceAll(/\s+/g, ' ')
    .replace(/^[.,]\d/, '0$&');
  const [, before = '', figure = '', after = ''] =
    /^(\D*?) ?(\d(?:.*\d)?) ?(\D*)$/.exec(tidy) ?? [];
  if (MINUS.test(before) || after === '-') return amountProblems.negative();

  const foreign = [before, after].find((mark) => mark && !isSymbolOf(currency, mark));
  if (foreign) {
    const isCurrency = /[\p{L}\p{Sc}]/u.test(foreign);
    return isCurrency ? amountProblems.otherCurrency({ currency }) : amountProblems.notAmount();
  }
  return LONE_GROUP.test(figure) ? readLoneGroup(figure, clues) : readFigure(figure);
}

function isSymbolOf(currency: string, mark: string): boolean {
  return SYMBOLS[currency]?.test(mark) ?? [currency, '$'].includes(mark.toUpperCase());
}

function readLoneGroup(figure: string, { groupingMark, expectedCents }: Clues): number | Problem {
  const digits = Number(figure.replace(/\D/, ''));
  if (groupingMark && figure.includes(groupingMark)) return digits * 100;
  if (expectedCents === digits * 100 || expectedCents === digits / 10) return expectedCents;
  return amountProblems.ambiguousAmount();
}

function readFigure(figure: string): number | Problem {
  const [, whole, grouping, decimalMark, decimals = ''] = AMOUNT.exec(figure) ?? [];
  if (!whole || (grouping && grouping === decimalMark)) {
    const isTooExact = LONG_FRACTION.test(figure);
    return isTooExact ? amountProblems.fractionOfCent() : amountProblems.notAmount();
  }
  const cents = Number(whole.replaceAll(/\D/g, '') + decimals.padEnd(2, '0'));
  return Number.isSafeInteger(cents) ? cents : amountProblems.tooLarge();
}
