import { Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import { useState, useTransition } from 'react';
import { say } from '../common/language.ts';
import { useSession } from './session.ts';

const LABEL = say([
  'Show personal data (logged)',
  'Mostrar dados pessoais (fica registrado)',
  'Mostrar datos personales (se registra)',
]);

/** People are masked on each page until staff ask, which the API logs. */
export function useRevealSwitch(): [isOn: boolean, revealSwitch: ReactNode] {
  const [isOn, setOn] = useState(false);
  const [, startTransition] = useTransition();
  const revealSwitch = useSession().may('STAFF') && (
    <Switch
      label={LABEL}
      onChange={({ target: { checked } }) => startTransition(() => setOn(checked))}
    />
  );
  return [isOn, revealSwitch];
}
