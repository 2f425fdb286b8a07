import type { ReactNode } from 'react';
import { messages } from '../../common/language.ts';
import { Choice } from '../../ui/fields.tsx';

const t = messages({
  label: [
    'The old secret stops working',
    'O segredo antigo deixa de valer',
    'El secreto anterior deja de servir',
  ],
  '0': ['Now', 'Agora', 'Ahora'],
  '86400': ['In a day', 'Em um dia', 'En un día'],
  '604800': ['In a week', 'Em uma semana', 'En una semana'],
});

export function GraceField(): ReactNode {
  return (
    <Choice name="graceSeconds" label={t('label')} options={['86400', '604800', '0']} labelOf={t} />
  );
}
