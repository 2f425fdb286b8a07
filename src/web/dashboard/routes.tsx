import type { ReactNode } from 'react';
import type { RouteObject } from 'react-router';
import { useRouteError } from 'react-router';
import { errors } from '../../wording/errors.ts';
import { ApiError, hasCode } from '../common/api.ts';
import { ForgotPage, InvitationPage, ResetPage, SetupPage } from '../platform/entrance/pages.tsx';
import { useSession } from '../platform/session.ts';
import { Page, Pending } from '../ui/Page.tsx';
import { ErrorPage } from './ErrorPage.tsx';
import { manifests, useOffered } from './manifests.ts';
import { MaybeElsewhere } from './MaybeElsewhere.tsx';
import { OVERVIEW } from './Menu.tsx';
import { NoSession, SessionGate } from './SessionGate.tsx';
import { Shell } from './Shell.tsx';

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

function PageError(): ReactNode {
  const error = useRouteError();
  const { tenants } = useSession();
  if (hasCode(error, 'not_found') && tenants.length > 1) return <MaybeElsewhere />;
  return <ErrorPage error={error} />;
}

const screens = manifests.flatMap((manifest) => manifest.screens);

export const routes: RouteObject[] = [
  { path: '/setup', Component: SetupPage },
  { path: '/invitation', Component: InvitationPage },
  { path: '/reset', Component: ResetPage },
  { path: '/app/forgot', Component: ForgotPage },
  {
    path: '/app',
    element: (
      <SessionGate>
        <Shell />
      </SessionGate>
    ),
    ErrorBoundary: NoSession,
    children: [
      {
        ErrorBoundary: PageError,
        children: [
          { index: true, Component: Overview },
          ...screens.map(({ path, page }) => ({ path, Component: page })),
          {
            path: '*',
            element: <ErrorPage error={new ApiError('not_found', '', {}, [errors.not_found])} />,
          },
        ],
      },
    ],
  },
];
