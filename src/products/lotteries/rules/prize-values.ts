import type { Drawing } from './scoring.ts';

export interface Prize {
  tier: string;
  winners: number;
  /** For each winner. */
  amountCents: number;
}

export interface Result extends Drawing {
  number: number;
  date: string;
  prizes: Prize[];
}

/** Earlier prizes are in older currencies. */
export const FIRST_DAY_OF_THE_REAL = '1994-07-01';

/** What a contest paid for one prize of a tier. Null if nobody won it, or it is not known in reais. */
export function prizeValue({ date, prizes }: Result, tierId: string): number | null {
  if (date < FIRST_DAY_OF_THE_REAL) return null;
  return prizes.find(({ tier }) => tier === tierId)?.amountCents || null;
}
