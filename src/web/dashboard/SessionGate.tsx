import { Button, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useRouteError } from 'react-router';
import { hasCode } from '../common/api.ts';
import { messages } from '../common/language.ts';
import { Entrance } from '../platform/entrance/Entrance.tsx';
import { SignInPage } from '../platform/entrance/pages.tsx';
import { useSessionError } from '../platform/session.ts';
import { restart } from '../platform/tab.ts';
import { SetAside } from '../ui/SetAside.tsx';
import { ErrorPage } from './ErrorPage.tsx';

const t = messages({
  title: ['This tab is out of date', 'Esta aba ficou para trás', 'Esta pestaña quedó atrás'],
  why: [
    'Someone else has signed in, or you are no longer a member of the organization that it showed.',
    'Outra pessoa entrou, ou você não faz mais parte da organização que ela mostrava.',
    'Otra persona inició sesión, o ya no perteneces a la organización que mostraba.',
  ],
  restart: ['Start again', 'Recomeçar', 'Empezar de nuevo'],
});

function OutOfDate(): ReactNode {
  return (
    <Entrance title={t('title')}>
      <Text size="sm">{t('why')}</Text>
      <Button onClick={() => void restart()}>{t('restart')}</Button>
    </Entrance>
  );
}

/** Stands between a session that ends or changes hands, and the page that was open. */
export function SessionGate({ children }: { children: ReactNode }): ReactNode {
  const error = useSessionError();
  if (hasCode(error, 'forbidden')) return <OutOfDate />;
  const hasEnded = hasCode(error, 'unauthenticated');
  return (
    <>
      {hasEnded && <SignInPage hasSessionEnded />}
      <SetAside when={hasEnded}>{children}</SetAside>
    </>
  );
}

/** For a page that loads with no session to show. */
export function NoSession(): ReactNode {
  const error = useRouteError();
  if (hasCode(error, 'forbidden')) return <OutOfDate />;
  return hasCode(error, 'unauthenticated') ? <SignInPage /> : <ErrorPage error={error} />;
}
