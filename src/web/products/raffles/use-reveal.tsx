import { Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import { useState, useTransition } from 'react';
import { say } from '../../common/language.ts';
import type { OrderInclusion } from '../../generated/dashboard/graphql.ts';
import { useSession } from '../../platform/session.ts';

const LABEL = say([
  'Show personal data (logged)',
  'Mostrar dados pessoais (fica registrado)',
  'Mostrar datos personales (se registra)',
]);

/** Buyers are masked on each page until staff ask, which the API logs. */
export function useReveal(): { include: OrderInclusion[]; revealSwitch: ReactNode } {
  const [isOn, setOn] = useState(false);
  const [, startTransition] = useTransition();
  const revealSwitch = useSession().may('STAFF') && (
    <Switch
      label={LABEL}
      onChange={({ target: { checked } }) => startTransition(() => setOn(checked))}
    />
  );
  return { include: isOn ? ['BUYER_PII'] : [], revealSwitch };
}
