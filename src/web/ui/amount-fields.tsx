import type { TextInputProps } from '@mantine/core';
import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useState } from 'react';
import type { Problem } from '../../wording/problem.ts';
import { readAmount } from '../../wording/read-amount.ts';
import { wordProblem } from '../common/explain.ts';
import { locale, say } from '../common/language.ts';
import { useProblem } from '../common/use-form.ts';
import type { Named } from './fields.tsx';

const NOT_PERCENTAGE = say([
  'must be a percentage, such as 2 or 1.5',
  'deve ser uma porcentagem, como 2 ou 1,5',
  'debe ser un porcentaje, como 2 o 1.5',
]);

const groupingMark = new Intl.NumberFormat(locale)
  .formatToParts(1_000_000)
  .find(({ type }) => type === 'group')?.value;

function readCents(typed: string, currency: string): number | Problem {
  return readAmount(typed, currency, { groupingMark });
}

/** For what a `MoneyField` has let through. */
export function toCents(typed: string, currency: string): number {
  const read = readCents(typed, currency);
  if (typeof read !== 'number') throw new Error(wordProblem(read));
  return read;
}

/** For what a `PercentField` has let through. */
export function toBasisPoints(typed: string): number {
  return Math.round(Number.parseFloat(typed.replace(',', '.')) * 100);
}

function inHundredths(value?: number | null): string {
  if (value === null || value === undefined) return '';
  return (value / 100).toLocaleString(locale, { minimumFractionDigits: 2 });
}

type Props = Named<TextInputProps, number>;

export function MoneyField({
  initial,
  currency,
  ...input
}: Props & { currency: string }): ReactNode {
  const [typed, setTyped] = useState(inHundredths(initial));
  const read = readCents(typed, currency);
  const isLeftOut = input.required ? typed === '' : typed.trim() === '';
  const fault = isLeftOut || typeof read === 'number' ? '' : wordProblem(read);
  return (
    <TextInput
      inputMode="decimal"
      ref={(element) => element?.setCustomValidity(fault)}
      value={typed}
      onChange={({ target }) => setTyped(target.value)}
      {...useProblem(input.name)}
      {...input}
    />
  );
}

export function PercentField({ initial, ...input }: Props): ReactNode {
  return (
    <TextInput
      inputMode="decimal"
      pattern="\s*\d{1,3}([.,]\d{1,2})?\s*%?\s*"
      title={NOT_PERCENTAGE}
      defaultValue={inHundredths(initial)}
      {...useProblem(input.name)}
      {...input}
    />
  );
}
