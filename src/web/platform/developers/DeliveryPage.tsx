import { Code } from '@mantine/core';
import type { ReactNode } from 'react';
import { count, dateTime } from '../../common/format.ts';
import { messages } from '../../common/language.ts';
import { Status } from '../../common/Status.tsx';
import { graphql } from '../../generated/dashboard/gql.ts';
import { Action } from '../../ui/actions.tsx';
import { Facts, Page, PageLink, Section } from '../../ui/Page.tsx';
import { Table } from '../../ui/Table.tsx';
import { useData, useRouteId } from '../../ui/use-data.ts';
import { words } from '../../ui/words.ts';
import { deliveryStatus, webhookWords } from './webhook-words.ts';

const t = messages({
  resend: ['Resend', 'Reenviar', 'Reenviar'],
  duration: ['Duration', 'Duração', 'Duración'],
  reply: ['Reply', 'Resposta', 'Respuesta'],
  headers: ['Headers sent', 'Cabeçalhos enviados', 'Encabezados enviados'],
});

const DELIVERY = graphql(`
  query Delivery($id: ID!) {
    webhookDelivery(id: $id) {
      eventType
      status
      reason
      nextAttemptAt
      createdAt
      endpoint {
        id
        url
      }
      event {
        id
        envelope
      }
      attempts {
        startedAt
        durationMs
        responseStatus
        responseExcerpt
        error
        requestHeaders
      }
    }
  }
`);
const RESEND = graphql(`
  mutation Resend($id: ID!) {
    resendWebhookDelivery(id: $id) {
      delivery {
        id
      }
    }
  }
`);

export function DeliveryPage(): ReactNode {
  const id = useRouteId();
  const delivery = useData(
    DELIVERY,
    { id },
    ({ webhookDelivery }) =>
      ['PENDING', 'DELIVERING', 'FAILED'].includes(webhookDelivery.status) && 1500,
  ).webhookDelivery;
  const { endpoint, event } = delivery;
  return (
    <Page
      title={delivery.eventType}
      about={<PageLink to={`/app/webhooks/${endpoint.id}`}>{endpoint.url}</PageLink>}
      badge={<Status value={delivery.status} label={deliveryStatus} />}
      actions={<Action primary label={t('resend')} run={(send) => send(RESEND, { id })} />}
    >
      <Facts
        facts={[
          [webhookWords('event'), event.id],
          [words('created'), dateTime(delivery.createdAt)],
          [webhookWords('reason'), delivery.reason],
          [webhookWords('nextAttempt'), delivery.nextAttemptAt && dateTime(delivery.nextAttemptAt)],
        ]}
      />
      <Section title={webhookWords('attempts')}>
        <Table
          rows={delivery.attempts}
          columns={[
            [words('when'), ({ startedAt }) => dateTime(startedAt)],
            [
              words('status'),
              ({ error, responseStatus }) => (
                <Status
                  value={error ? 'FAILED' : 'SUCCEEDED'}
                  label={() => error ?? String(responseStatus)}
                />
              ),
            ],
            [t('duration'), ({ durationMs }) => `${count(durationMs)} ms`],
            [
              t('reply'),
              ({ responseExcerpt }) => responseExcerpt && <Code>{responseExcerpt}</Code>,
            ],
            [
              t('headers'),
              ({ requestHeaders }) => (
                <details>
                  <summary>{words('more')}</summary>
                  <Code block>{JSON.stringify(requestHeaders, null, 2)}</Code>
                </details>
              ),
            ],
          ]}
        />
      </Section>
      <Section title={webhookWords('event')}>
        <Code block>{JSON.stringify(event.envelope, null, 2)}</Code>
      </Section>
    </Page>
  );
}
