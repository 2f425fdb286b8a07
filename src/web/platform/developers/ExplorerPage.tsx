import { Paper } from '@mantine/core';
import { GraphiQL } from 'graphiql';
import type { ReactNode } from 'react';
import { postOperation } from '../../common/api.ts';
import { Page } from '../../ui/Page.tsx';
import { titles } from '../titles.ts';
import 'graphiql/style.css';

const EXAMPLE = '{\n  tenant {\n    name\n    products\n  }\n}\n';

export default function ExplorerPage(): ReactNode {
  return (
    <Page title={titles('explorer')}>
      <Paper withBorder h="75vh" lang="en" style={{ overflow: 'hidden' }}>
        {/* Results may hold personal data, so they must not outlive the tab. */}
        <GraphiQL
          fetcher={postOperation}
          storage={sessionStorage}
          defaultQuery={EXAMPLE}
          forcedTheme="light"
          isHeadersEditorEnabled={false}
        />
      </Paper>
    </Page>
  );
}
