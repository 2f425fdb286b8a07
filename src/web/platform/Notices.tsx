import { Alert, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { dateTime } from '../common/format.ts';
import { messages } from '../common/language.ts';
import { graphql } from '../generated/dashboard/gql.ts';
import { Action } from '../ui/actions.tsx';
import { PageLink, Section } from '../ui/Page.tsx';
import { PagedTable } from '../ui/Table.tsx';
import { useData } from '../ui/use-data.ts';
import { words } from '../ui/words.ts';

const t = messages({
  title: ['Notifications', 'Notificações', 'Notificaciones'],
  notice: ['Notice', 'Aviso', 'Aviso'],
  none: ['No notifications.', 'Nenhuma notificação.', 'No hay notificaciones.'],
  read: ['Mark as read', 'Marcar como lida', 'Marcar como leída'],
  failing: [
    'A webhook endpoint is failing:',
    'Um endpoint de webhook está falhando:',
    'Un endpoint de webhook está fallando:',
  ],
});

const HEALTH = graphql(`
  query EndpointFailures {
    webhookEndpoints(first: 100) {
      nodes {
        id
        url
        status
        consecutiveFailures
      }
    }
  }
`);
const NOTIFICATIONS = graphql(`
  query Notifications($after: String) {
    list: notifications(first: 5, after: $after) {
      nodes {
        id
        title
        text
        createdAt
        readAt
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);
const MARK_READ = graphql(`
  mutation MarkRead($id: ID!) {
    markNotificationRead(id: $id) {
      notification {
        id
      }
    }
  }
`);

export function Notices(): ReactNode {
  const failing = useData(HEALTH, {}).webhookEndpoints.nodes.filter(
    ({ status, consecutiveFailures }) => status === 'DISABLED' || consecutiveFailures > 0,
  );
  return (
    <Section title={t('title')}>
      {failing.map(({ id, url }) => (
        <Alert key={id} color="red">
          {t('failing')} <PageLink to={`/app/webhooks/${id}`}>{url}</PageLink>
        </Alert>
      ))}
      <PagedTable
        query={NOTIFICATIONS}
        empty={t('none')}
        columns={[
          [
            t('notice'),
            ({ title, text, readAt }) => (
              <div>
                <Text size="sm" fw={readAt ? 400 : 700}>
                  {title}
                </Text>
                {text}
              </div>
            ),
          ],
          [words('when'), ({ createdAt }) => dateTime(createdAt)],
          [
            words('actions'),
            ({ id, readAt }) =>
              !readAt && <Action small label={t('read')} run={(send) => send(MARK_READ, { id })} />,
          ],
        ]}
      />
    </Section>
  );
}
