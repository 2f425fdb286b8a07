import type { ReactNode } from 'react';
import type { FormValues } from '../../../common/form-values.ts';
import { messages } from '../../../common/language.ts';
import { drawWords } from '../../../common/raffle-words.ts';
import type { ContestInput } from '../../../generated/dashboard/graphql.ts';
import { Field, MomentField } from '../../../ui/fields.tsx';

const t = messages({
  about: [
    'Its public result decides the winners.',
    'O resultado público dele decide os ganhadores.',
    'Su resultado público decide a los ganadores.',
  ],
  drawsAt: ['Time of the contest', 'Hora do concurso', 'Hora del sorteo'],
});

export function readContest(form: FormValues): ContestInput | null {
  const drawsAt = form.instant('contest.drawsAt');
  return drawsAt ? { name: form.text('contest.name'), drawsAt } : null;
}

export function ContestFields({
  initial,
  required,
}: {
  initial?: ContestInput | null;
  required?: boolean;
}): ReactNode {
  return (
    <>
      <Field
        name="contest.name"
        label={drawWords('contest')}
        description={t('about')}
        initial={initial?.name}
        required={required}
      />
      <MomentField
        name="contest.drawsAt"
        label={t('drawsAt')}
        initial={initial?.drawsAt}
        required={required}
      />
    </>
  );
}
