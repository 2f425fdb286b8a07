import type { NativeSelectProps, TextareaProps, TextInputProps } from '@mantine/core';
import { NativeSelect, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { locale, messages } from '../common/language.ts';
import { useProblem } from './Form.tsx';
import { words } from './words.ts';

const t = messages({
  amount: [
    'Such as 1250.50, with no thousands separator',
    'Como 1250,50, sem separador de milhar',
    'Como 1250.50, sin separador de miles',
  ],
});

type Named<Props, Initial> = Props & { name: string; initial?: Initial | null };

export function Field({ initial, ...input }: Named<TextInputProps, string | number>): ReactNode {
  return <TextInput defaultValue={initial ?? ''} error={useProblem(input.name)} {...input} />;
}

export function NumberField(props: Named<TextInputProps, number>): ReactNode {
  return <Field inputMode="numeric" pattern="\d{1,9}" {...props} />;
}

export function LongField({ initial, ...input }: Named<TextareaProps, string>): ReactNode {
  return (
    <Textarea
      rows={3}
      resize="vertical"
      defaultValue={initial ?? ''}
      error={useProblem(input.name)}
      {...input}
    />
  );
}

/** `1.000` is refused: it is a thousand in Brazil and one in Mexico. */
export function MoneyField({ initial, ...input }: Named<TextInputProps, number>): ReactNode {
  const shown =
    initial &&
    (initial / 100).toLocaleString(locale, { useGrouping: false, minimumFractionDigits: 2 });
  return (
    <Field
      inputMode="decimal"
      pattern="\d{1,12}([.,]\d{1,2})?"
      title={t('amount')}
      initial={shown}
      {...input}
    />
  );
}

export function toCents(typed: string): number {
  return Math.round(Number(typed.replace(',', '.')) * 100);
}

export function MomentField({ initial, ...input }: Named<TextInputProps, string>): ReactNode {
  const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  // Swedish writes dates in the order that the input wants.
  const local = initial && new Date(initial).toLocaleString('sv').replace(' ', 'T').slice(0, 16);
  return <Field type="datetime-local" description={zone} initial={local} {...input} />;
}

interface ChoiceProps<Value> extends Omit<NativeSelectProps, 'data'> {
  options: readonly Value[];
  labelOf?: (value: Value) => string;
  /** The label of a first choice whose value is empty. */
  blank?: string;
}

export function Choice<Value extends string>({
  options,
  labelOf = String,
  blank,
  initial,
  ...select
}: Named<ChoiceProps<Value>, NoInfer<Value>>): ReactNode {
  const data = options.map((value) => ({ value, label: labelOf(value) }));
  return (
    <NativeSelect
      data={blank ? [{ value: '', label: blank }, ...data] : data}
      defaultValue={initial ?? undefined}
      error={useProblem(select.name)}
      {...select}
    />
  );
}

export function TimeZoneField({ initial }: { initial: string }): ReactNode {
  const zones = new Set([initial, ...Intl.supportedValuesOf('timeZone')]);
  return (
    <Choice name="timeZone" label={words('timeZone')} options={[...zones]} initial={initial} />
  );
}
