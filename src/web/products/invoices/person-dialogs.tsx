import type { ReactNode } from 'react';
import { FormValues } from '../../common/form-values.ts';
import { messages } from '../../common/language.ts';
import type { Send, Work } from '../../common/sender.ts';
import { Dialog } from '../../ui/actions.tsx';
import { Field } from '../../ui/fields.tsx';

const t = messages({
  correct: ['Correct', 'Corrigir', 'Corregir'],
  blank: [
    'A field left empty keeps its value.',
    'Um campo vazio mantém o valor.',
    'Un campo vacío conserva su valor.',
  ],
  erase: ['Erase', 'Apagar', 'Borrar'],
  forever: [
    'The data of {who} is erased for good, and their tuition plans end. Invoices and money stay.',
    'Os dados de {who} são apagados de vez, e os planos de mensalidade terminam. Faturas e valores ficam.',
    'Los datos de {who} se borran para siempre, y sus planes de mensualidad terminan. Las facturas y los importes se conservan.',
  ],
  name: ['Name', 'Nome', 'Nombre'],
  document: ['CPF', 'CPF', 'CPF'],
  email: ['E-mail', 'E-mail', 'Correo electrónico'],
  birthDate: ['Date of birth', 'Data de nascimento', 'Fecha de nacimiento'],
});

type PersonField = 'name' | 'document' | 'email' | 'birthDate';

export function PersonFields({
  fields,
  required,
}: {
  fields: PersonField[];
  required?: PersonField;
}): ReactNode {
  return fields.map((name) => (
    <Field
      key={name}
      name={name}
      type={name === 'birthDate' ? 'date' : 'text'}
      label={t(name)}
      required={name === required}
    />
  ));
}

export function filledIn(
  form: FormValues,
  fields: PersonField[],
): Partial<Record<PersonField, string>> {
  return Object.fromEntries(
    fields.filter((name) => form.optional(name)).map((name) => [name, form.text(name)]),
  );
}

interface CorrectProps {
  fields: PersonField[];
  small?: boolean;
  run: (send: Send, changes: Partial<Record<PersonField, string>>) => Promise<unknown>;
}

/** Its fields start empty, since what the page shows may be a mask. */
export function Correct({ fields, small, run }: CorrectProps): ReactNode {
  return (
    <Dialog
      small={small}
      label={t('correct')}
      warning={t('blank')}
      onSubmit={(send, form) => run(send, filledIn(form, fields))}
    >
      <PersonFields fields={fields} />
    </Dialog>
  );
}

export function Erase({ who, small, run }: { who: string; small?: boolean; run: Work }): ReactNode {
  return (
    <Dialog
      danger
      small={small}
      label={t('erase')}
      warning={t('forever', { who })}
      onSubmit={run}
    />
  );
}
