import { Code, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { use } from 'react';
import type { Operation } from '../common/api.ts';
import { dateTime } from '../common/format.ts';
import type { Wording } from '../common/language.ts';
import { messages, say } from '../common/language.ts';
import { graphql } from '../generated/dashboard/gql.ts';
import type { AuditListFragment } from '../generated/dashboard/graphql.ts';
import type { AuditDetails } from '../ui/audit-words.ts';
import type { Manifest } from '../ui/manifest.ts';
import { Manifests } from '../ui/manifest.ts';
import { PagedTable } from '../ui/Table.tsx';
import { words } from '../ui/words.ts';

const t = messages({
  commandLine: ['The command line', 'A linha de comando', 'La línea de comandos'],
  details: ['Details', 'Detalhes', 'Detalles'],
  ran: ['ran {action}{subject}', 'executou {action}{subject}', 'ejecutó {action}{subject}'],
});

export const auditFields = graphql(`
  fragment AuditList on AuditEntryConnection {
    nodes {
      id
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

type Entry = AuditListFragment['nodes'][number];

interface AnyWords {
  sentences: Partial<Record<string, Wording>>;
  notes?: Partial<Record<string, (details: AuditDetails) => unknown[]>>;
}

/** What the actor did, and to whom. */
function deedOf({ action, details, subjectName }: Entry, manifests: Manifest[]): string {
  const subject = subjectName ? ` “${subjectName}”` : '';
  const known = manifests
    .map(({ audit }): AnyWords => audit)
    .find(({ sentences }) => Object.hasOwn(sentences, action));
  const sentence = known?.sentences[action];
  if (!sentence) return t('ran', { action, subject });

  const input = typeof details.input === 'object' ? details.input : null;
  const notes = (known.notes?.[action]?.({ ...details, ...input }) ?? []).filter(
    (note) => typeof note === 'string' && note !== '…',
  );
  return say(sentence, { subject }) + (notes.length > 0 ? ` (${notes.join(', ')})` : '');
}

interface Props<Variables> {
  query: Operation<{ list: AuditListFragment }, Variables>;
}

export function AuditTable<Variables>({ query }: Props<Variables>): ReactNode {
  const manifests = use(Manifests);
  return (
    <PagedTable
      query={query}
      columns={[
        [words('when'), ({ createdAt }) => dateTime(createdAt)],
        [
          words('what'),
          (entry) => (
            <Text size="sm">
              <b>{entry.actorName ?? t('commandLine')}</b> {deedOf(entry, manifests)}
            </Text>
          ),
        ],
        [
          t('details'),
          ({ action, subjectType, subjectId, details }) => (
            <details>
              <summary>{words('more')}</summary>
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
