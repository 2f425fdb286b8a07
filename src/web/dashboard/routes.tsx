import type { ReactNode } from 'react';
import type { RouteObject } from 'react-router';
import { useRouteError } from 'react-router';
import { ApiError, hasCode } from '../common/api.ts';
import { messages } from '../common/language.ts';
import {
  ForgotPage,
  InvitationPage,
  ResetPage,
  SetupPage,
  SignInPage,
} from '../platform/entrance/pages.tsx';
import { Page, Pending } from '../ui/Page.tsx';
import { Failure } from '../ui/Table.tsx';
import { manifests, useOffered } from './manifests.ts';
import { OVERVIEW, Shell } from './Shell.tsx';

const t = messages({
  failed: ['This page did not open', 'Esta página não abriu', 'Esta página no abrió'],
});

function Overview(): ReactNode {
  const panels = useOffered(({ overview }) => overview);
  return (
    <Page title={OVERVIEW}>
      {panels.map(({ panel: Panel }, index) => (
        <Pending key={index}>
          <Panel />
        </Pending>
      ))}
    </Page>
  );
}

function ErrorPage({ error }: { error: unknown }): ReactNode {
  return (
    <Page title={t('failed')}>
      <Failure error={error} retry={() => location.reload()} />
    </Page>
  );
}

function PageError(): ReactNode {
  return <ErrorPage error={useRouteError()} />;
}

function ShellError(): ReactNode {
  const error = useRouteError();
  return hasCode(error, 'unauthenticated') ? <SignInPage /> : <ErrorPage error={error} />;
}

const screens = manifests.flatMap((manifest) => manifest.screens);

export const routes: RouteObject[] = [
  { path: '/setup', Component: SetupPage },
  { path: '/invitation', Component: InvitationPage },
  { path: '/reset', Component: ResetPage },
  { path: '/app/forgot', Component: ForgotPage },
  {
    path: '/app',
    Component: Shell,
    ErrorBoundary: ShellError,
    children: [
      {
        ErrorBoundary: PageError,
        children: [
          { index: true, Component: Overview },
          ...screens.map(({ path, page }) => ({ path, Component: page })),
          { path: '*', element: <ErrorPage error={new ApiError('not_found', 'Not found.')} /> },
        ],
      },
    ],
  },
];
