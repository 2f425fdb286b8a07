import { Box, Paper } from '@mantine/core';
import type { GraphiQLProps } from 'graphiql';
import { GraphiQL } from 'graphiql';
import type { ReactNode } from 'react';
// oxlint-disable-next-line no-restricted-imports -- It sends what is typed, and shows the raw reply.
import { postOperation } from '../../common/api.ts';
import { Page } from '../../ui/Page.tsx';
import { titles } from '../titles.ts';
import 'graphiql/setup-workers/vite';
import 'graphiql/style.css';

const EXAMPLE = '{\n  tenant {\n    name\n    products\n  }\n}\n';

const transport: NonNullable<GraphiQLProps['transport']> = {
  url: '/graphql',
  method: 'POST',
  supportedMethods: ['POST'],
  async send({ query, operationName, variables }) {
    const start = performance.now();
    const body: object = await postOperation({ query, operationName, variables });
    return {
      ok: !('errors' in body),
      body,
      timing: { totalMs: performance.now() - start },
      size: {},
    };
  },
};

export default function ExplorerPage(): ReactNode {
  return (
    <Page title={titles('explorer')}>
      <Paper withBorder h="75vh" lang="en" style={{ overflow: 'auto hidden' }}>
        <Box h="100%" miw={760}>
          {/* Results may hold personal data, so they must not outlive the tab. */}
          <GraphiQL
            transport={transport}
            storage={sessionStorage}
            defaultQuery={EXAMPLE}
            forcedTheme="light"
            isHeadersEditorEnabled={false}
          />
        </Box>
      </Paper>
    </Page>
  );
}
