import type { ReactNode } from 'react';
import { ApiError } from '../common/api.ts';
import { say } from '../common/language.ts';
import { Page } from '../ui/Page.tsx';
import { Failure } from '../ui/Table.tsx';
import { useRetry } from '../ui/use-retry.ts';

const TITLE = say(['This page did not open', 'Esta página não abriu', 'Esta página no abrió']);

export function ErrorPage({ error }: { error: unknown }): ReactNode {
  const retry = useRetry();
  // A browser does not ask again for a script that failed to load.
  const reload = (): void => location.reload();
  return (
    <Page title={TITLE}>
      <Failure error={error} retry={error instanceof ApiError ? retry : reload} />
    </Page>
  );
}
