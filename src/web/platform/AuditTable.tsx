import { Code, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Operation } from '../common/api.ts';
import { dateTime } from '../common/format.ts';
import { messages } from '../common/language.ts';
import { graphql } from '../generated/dashboard/gql.ts';
import type { AuditListFragment } from '../generated/dashboard/graphql.ts';
import { PagedTable } from '../ui/Table.tsx';
import { words } from '../ui/words.ts';
import { Deed } from './Deed.tsx';

const t = messages({
  commandLine: ['The command line', 'A linha de comando', 'La línea de comandos'],
  details: ['Details', 'Detalhes', 'Detalles'],
  technical: ['Technical details', 'Detalhes técnicos', 'Detalles técnicos'],
});

export const auditFields = graphql(`
  fragment AuditList on AuditEntryConnection {
    nodes {
      id
      tenantId
      action
      actorName
      subjectId
      subjectName
      subjectType
      details
      createdAt
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
`);

interface Props<Variables> {
  query: Operation<{ list: AuditListFragment }, Variables>;
  variables?: NoInfer<Variables>;
}

export function AuditTable<Variables>({ query, variables }: Props<Variables>): ReactNode {
  return (
    <PagedTable
      query={query}
      variables={variables}
      columns={[
        [words('when'), ({ createdAt }) => dateTime(createdAt)],
        [
          words('what'),
          (entry) => (
            <Text size="sm">
              <b>{entry.actorName ?? t('commandLine')}</b> <Deed entry={entry} />
            </Text>
          ),
        ],
        [
          t('details'),
          ({ action, subjectType, subjectId, details }) => (
            <details>
              <summary>{t('technical')}</summary>
              <Code block ta="start">
                {JSON.stringify({ action, subjectType, subjectId, details }, null, 2)}
              </Code>
            </details>
          ),
        ],
      ]}
    />
  );
}
