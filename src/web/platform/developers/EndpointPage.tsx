import { Alert, Progress } from '@mantine/core';
import type { ReactNode } from 'react';
import { lazy, useState } from 'react';
import { count, dateTime } from '../../common/format.ts';
import { messages } from '../../common/language.ts';
import { Status } from '../../common/Status.tsx';
import { graphql } from '../../generated/dashboard/gql.ts';
import type { EndpointQuery, WebhookDeliveryStatus } from '../../generated/dashboard/graphql.ts';
import { Choice } from '../../ui/fields.tsx';
import { useProductName } from '../../ui/manifest.ts';
import { Facts, Page, PageLink, Section } from '../../ui/Page.tsx';
import { PagedTable } from '../../ui/Table.tsx';
import { useData, useRouteId } from '../../ui/use-data.ts';
import { words } from '../../ui/words.ts';
import { Consent } from './Consent.tsx';
import { EndpointActions } from './EndpointActions.tsx';
import { deliveryStatus, endpointStatus, webhookWords } from './webhook-words.ts';

const DayChart = lazy(() => import('../../ui/DayChart.tsx'));

const t = messages({
  health: ['The last seven days', 'Os últimos sete dias', 'Los últimos siete días'],
  history: ['Deliveries', 'Entregas', 'Entregas'],
  undelivered: ['Not delivered', 'Não entregue', 'No entregado'],
  probe: ['Held back; next try', 'Em espera; próxima tentativa', 'En espera; próximo intento'],
  recovery: [
    'Recovery: {examined, number} events examined, {queued, number} queued, {overLimit, number} over the limit.',
    'Recuperação: {examined, number} eventos examinados, {queued, number} na fila, {overLimit, number} acima do limite.',
    'Recuperación: {examined, number} eventos revisados, {queued, number} en cola, {overLimit, number} sobre el límite.',
  ],
});

const ENDPOINT = graphql(`
  query Endpoint($id: ID!) {
    webhookEndpoint(id: $id) {
      id
      url
      name
      product
      status
      eventTypes
      rateLimitPerSecond
      consecutiveFailures
      nextProbeAt
      missedSince
      isRotating
      latestRecovery {
        status
        examined
        total
        queued
        overLimit
      }
    }
  }
`);
const HEALTH = graphql(`
  query Health($id: ID!) {
    webhookHealth(endpointId: $id) {
      day
      succeeded
      waiting
      undelivered
    }
  }
`);
const DELIVERIES = graphql(`
  query Deliveries($id: ID!, $status: WebhookDeliveryStatus, $after: String) {
    list: webhookDeliveries(endpointId: $id, filter: { status: $status }, after: $after) {
      nodes {
        id
        eventType
        status
        reason
        attemptCount
        createdAt
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

export type Endpoint = EndpointQuery['webhookEndpoint'];

const STATUSES: WebhookDeliveryStatus[] = [
  'SUCCEEDED',
  'PENDING',
  'FAILED',
  'ABANDONED',
  'SKIPPED',
];

export function EndpointPage(): ReactNode {
  const productName = useProductName();
  const id = useRouteId();
  const endpoint = useData(ENDPOINT, { id }, () => 3000).webhookEndpoint;
  const [status, setStatus] = useState<WebhookDeliveryStatus | null>(null);
  const recovery = endpoint.latestRecovery;
  const filter = (
    <Choice
      name="status"
      aria-label={words('status')}
      blank={words('all')}
      options={STATUSES}
      labelOf={deliveryStatus}
      onChange={({ target }) => setStatus((target.value || null) as typeof status)}
    />
  );
  return (
    <Page
      title={endpoint.name ?? new URL(endpoint.url).host}
      about={endpoint.url}
      badge={<Status value={endpoint.status} label={endpointStatus} />}
      actions={<EndpointActions endpoint={endpoint} />}
    >
      <Facts
        facts={[
          [webhookWords('product'), productName(endpoint.product)],
          [
            webhookWords('events'),
            endpoint.eventTypes.filter((type) => type !== '*').join(', ') || words('all'),
          ],
          [webhookWords('failures'), count(endpoint.consecutiveFailures)],
          [webhookWords('rate'), endpoint.rateLimitPerSecond],
          [t('probe'), endpoint.nextProbeAt && dateTime(endpoint.nextProbeAt)],
        ]}
      />
      {recovery && (
        <Alert>
          {t('recovery', {
            examined: recovery.examined,
            queued: recovery.queued,
            overLimit: recovery.overLimit,
          })}
          {recovery.status === 'RUNNING' && (
            <Progress
              mt="xs"
              animated
              aria-label={words('loading')}
              value={(100 * recovery.examined) / (recovery.total || 1)}
            />
          )}
        </Alert>
      )}
      <Consent id={id} />
      <Section title={t('health')}>
        <HealthChart id={id} />
      </Section>
      <Section title={t('history')} actions={filter}>
        <PagedTable
          query={DELIVERIES}
          variables={{ id, status }}
          pollEvery={3000}
          columns={[
            [
              webhookWords('event'),
              (delivery) => (
                <PageLink to={`/app/webhooks/deliveries/${delivery.id}`}>
                  {delivery.eventType}
                </PageLink>
              ),
            ],
            [
              words('status'),
              (delivery) => <Status value={delivery.status} label={deliveryStatus} />,
            ],
            [webhookWords('reason'), ({ reason }) => reason],
            [webhookWords('attempts'), ({ attemptCount }) => attemptCount],
            [words('created'), ({ createdAt }) => dateTime(createdAt)],
          ]}
        />
      </Section>
    </Page>
  );
}

function HealthChart({ id }: { id: string }): ReactNode {
  const series = [
    { name: 'succeeded', label: deliveryStatus('SUCCEEDED'), color: 'teal.6' },
    { name: 'waiting', label: deliveryStatus('PENDING'), color: 'yellow.5' },
    { name: 'undelivered', label: t('undelivered'), color: 'red.7' },
  ];
  return (
    <DayChart
      days={useData(HEALTH, { id }, () => 30_000).webhookHealth}
      series={series}
      format={count}
    />
  );
}
