import { Code } from '@mantine/core';
import { use } from 'react';
import type { ReactNode } from 'react';
import { dateTime } from '../../common/format.ts';
import { messages } from '../../common/language.ts';
import { graphql } from '../../generated/dashboard/gql.ts';
import { Manifests } from '../../ui/manifest.ts';
import { Page, Section } from '../../ui/Page.tsx';
import { PagedTable } from '../../ui/Table.tsx';
import { words } from '../../ui/words.ts';
import { AuditTable } from '../AuditTable.tsx';
import { titles } from '../titles.ts';
import { useMembers } from './use-members.ts';

const t = messages({
  changes: ['Changes', 'Alterações', 'Cambios'],
  reads: ['Access to personal data', 'Acessos a dados pessoais', 'Accesos a datos personales'],
  who: ['Who', 'Quem', 'Quién'],
  whose: ['Whose data', 'Dados de quem', 'Datos de quién'],
  key: ['API key', 'Chave de API', 'Llave de API'],
});

const AUDIT_LOG = graphql(`
  query AuditLog($after: String, $except: [String!]) {
    list: auditLog(after: $after, except: $except) {
      ...AuditList
    }
  }
`);
const ACCESS_LOG = graphql(`
  query AccessLog($after: String) {
    list: piiAccessLog(after: $after) {
      nodes {
        id
        actorKind
        actorId
        personId
        via
        createdAt
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

export function AuditPage(): ReactNode {
  const members = useMembers();
  const except = use(Manifests).flatMap(({ audit }) => audit.unlisted ?? []);
  function readerOf(kind: string, id: string | null): ReactNode {
    const member = members.find(({ user }) => user.id === id);
    return (
      member?.user.name ?? (
        <span>
          {kind === 'key' && t('key')} <Code>{id}</Code>
        </span>
      )
    );
  }
  return (
    <Page title={titles('audit')}>
      <Section title={t('changes')}>
        <AuditTable query={AUDIT_LOG} variables={{ except }} />
      </Section>
      <Section title={t('reads')}>
        <PagedTable
          query={ACCESS_LOG}
          columns={[
            [words('when'), ({ createdAt }) => dateTime(createdAt)],
            [t('who'), ({ actorKind, actorId }) => readerOf(actorKind, actorId)],
            [words('what'), ({ via }) => via],
            [t('whose'), ({ personId }) => <Code>{personId}</Code>],
          ]}
        />
      </Section>
    </Page>
  );
}
