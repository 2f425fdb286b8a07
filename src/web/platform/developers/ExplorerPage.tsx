import { Paper } from '@mantine/core';
import { GraphiQL } from 'graphiql';
import type { ReactNode } from 'react';
// oxlint-disable-next-line no-restricted-imports -- It sends what is typed, and shows the raw reply.
import { postOperation } from '../../common/api.ts';
import { Page } from '../../ui/Page.tsx';
import { titles } from '../titles.ts';
import 'graphiql/setup-workers/vite';
import 'graphiql/style.css';

const EXAMPLE = '{\n  tenant {\n    name\n    products\n  }\n}\n';

const fetcher = (body: object): Promise<object> => postOperation(body);

export default function ExplorerPage(): ReactNode {
  return (
    <Page title={titles('explorer')}>
      <Paper withBorder h="75vh" lang="en" style={{ overflow: 'hidden' }}>
        {/* Results may hold personal data, so they must not outlive the tab. */}
        <GraphiQL
          fetcher={fetcher}
          storage={sessionStorage}
          defaultQuery={EXAMPLE}
          forcedTheme="light"
          isHeadersEditorEnabled={false}
        />
      </Paper>
    </Page>
  );
}
