import type {
  CheckboxProps,
  NativeSelectProps,
  TextareaProps,
  TextInputProps,
} from '@mantine/core';
import { Checkbox, Input, NativeSelect, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { messages } from '../common/language.ts';
import { useProblem } from '../common/use-form.ts';
import { words } from './words.ts';

const t = messages({
  digits: [
    'must be a whole number, in up to nine digits and nothing else',
    'deve ser um número inteiro, só com algarismos (até nove)',
    'debe ser un número entero, solo con dígitos (hasta nueve)',
  ],
});

export type Named<Props, Initial> = Props & { name: string; initial?: Initial | null };

export function Field({ initial, ...input }: Named<TextInputProps, string | number>): ReactNode {
  return <TextInput defaultValue={initial ?? ''} {...useProblem(input.name)} {...input} />;
}

export function NumberField(props: Named<TextInputProps, number>): ReactNode {
  return <Field inputMode="numeric" pattern="\s*\d{1,9}\s*" title={t('digits')} {...props} />;
}

export function LongField({ initial, ...input }: Named<TextareaProps, string>): ReactNode {
  return (
    <Textarea
      rows={3}
      resize="vertical"
      defaultValue={initial ?? ''}
      {...useProblem(input.name)}
      {...input}
    />
  );
}

export function CheckField(props: CheckboxProps & { name: string }): ReactNode {
  return <Checkbox {...useProblem(props.name)} {...props} />;
}

/** For checkboxes that share a name. */
export function GroupProblem({ name }: { name: string }): ReactNode {
  const { error } = useProblem(name);
  return error && <Input.Error role="alert">{error}</Input.Error>;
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
      {...useProblem(select.name)}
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
