import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { messages } from '../common/language.ts';
import { useSession } from '../platform/session.ts';
import { Action } from '../ui/actions.tsx';
import { Page } from '../ui/Page.tsx';
import { useSwitchTenant } from './use-switch-tenant.ts';

const t = messages({
  title: ['Not in this organization', 'Não está nesta organização', 'No está en esta organización'],
  why: [
    'This was not found in {name}. It may belong to another of your organizations.',
    'Não encontramos isto em {name}. Pode ser de outra das suas organizações.',
    'No encontramos esto en {name}. Puede ser de otra de tus organizaciones.',
  ],
  open: ['Open in {name}', 'Abrir em {name}', 'Abrir en {name}'],
});

/** A link does not say which organization it is for, and a new tab starts in the last one chosen. */
export function MaybeElsewhere(): ReactNode {
  const { tenant, tenants } = useSession();
  const switchTo = useSwitchTenant();
  const { pathname, search } = useLocation();
  const others = tenants.filter(({ id }) => id !== tenant?.id);
  return (
    <Page title={t('title')}>
      <Text>{t('why', { name: tenant?.name ?? 'Kermes' })}</Text>
      <Group>
        {others.map(({ id, name }) => (
          <Action
            key={id}
            label={t('open', { name })}
            run={(send) => switchTo(send, id, pathname + search)}
          />
        ))}
      </Group>
    </Page>
  );
}
