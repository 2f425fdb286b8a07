import { Alert, Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { lazy } from 'react';
import { Link, useSearchParams } from 'react-router';
import { longDay, pathOf, reais } from '../../common/format.ts';
import { invoiceStatus, invoiceWords } from '../../common/invoice-words.ts';
import { messages } from '../../common/language.ts';
import type { Send } from '../../common/sender.ts';
import { Status } from '../../common/Status.tsx';
import { graphql } from '../../generated/dashboard/gql.ts';
import type { InvoiceFilter } from '../../generated/dashboard/graphql.ts';
import { useSession } from '../../platform/session.ts';
import { Action } from '../../ui/actions.tsx';
import { Choice, Field } from '../../ui/fields.tsx';
import { Page, PageLink, Pending, Section } from '../../ui/Page.tsx';
import { PagedTable } from '../../ui/Table.tsx';
import { useData } from '../../ui/use-data.ts';
import { words } from '../../ui/words.ts';
import type { Reveal } from './use-reveal.ts';
import { useReveal } from './use-reveal.ts';

const SeriesChart = lazy(() => import('../../ui/SeriesChart.tsx'));

const t = messages({
  ageing: [
    'Unpaid invoices, by days late',
    'Faturas não pagas, por dias de atraso',
    'Facturas sin pagar, por días de atraso',
  ],
  late: [
    '{amount} is overdue, in {count, plural, one {# invoice} other {# invoices}}',
    '{amount} em atraso, em {count, plural, one {# fatura} other {# faturas}}',
    '{amount} con atraso, en {count, plural, one {# factura} other {# facturas}}',
  ],
  notLate: ['Not late', 'Em dia', 'Al día'],
  import: ['Import', 'Importar', 'Importar'],
  export: ['Export', 'Exportar', 'Exportar'],
  dueFrom: ['Due from', 'Vence a partir de', 'Vence desde'],
  dueTo: ['Due until', 'Vence até', 'Vence hasta'],
  none: [
    "Invoices are issued from a payer's page, by a tuition plan, or by an import.",
    'As faturas nascem na página do responsável, de um plano de mensalidades ou de uma importação.',
    'Las facturas nacen en la página del responsable, de un plan de mensualidades o de una importación.',
  ],
  see: ['See them', 'Ver', 'Verlas'],
});

const INVOICES = graphql(`
  query Invoices(
    $filter: InvoiceFilter
    $include: [InvoiceInclusion!]
    $revealStudents: Boolean
    $after: String
  ) {
    list: invoices(
      filter: $filter
      include: $include
      revealStudents: $revealStudents
      after: $after
    ) {
      nodes {
        id
        code
        description
        status
        dueDate
        amountCents
        payer {
          name
        }
        student {
          name
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);
const AGEING = graphql(`
  query Ageing {
    invoiceAgeing {
      fromDays
      toDays
      count
      amountCents
    }
    invoices(first: 1, filter: { owesRefund: true }) {
      nodes {
        id
      }
    }
  }
`);
const EXPORT = graphql(`
  mutation ExportInvoices(
    $filter: InvoiceFilter
    $include: [InvoiceInclusion!]
    $revealStudents: Boolean
  ) {
    createInvoiceExport(filter: $filter, include: $include, revealStudents: $revealStudents) {
      url
    }
  }
`);

const STATUSES = [
  'OPEN',
  'OVERDUE',
  'PAID',
  'PARTIALLY_REFUNDED',
  'REFUNDED',
  'CANCELLED',
  'OWED',
] as const;

export function InvoicesPage(): ReactNode {
  const [reveal, revealSwitch] = useReveal();
  const [params, setParams] = useSearchParams();
  const chosen = STATUSES.find((status) => status === params.get('status'));
  const filter: InvoiceFilter = {
    ...(chosen === 'OWED' ? { owesRefund: true } : { status: chosen }),
    dueFrom: params.get('dueFrom') || null,
    dueTo: params.get('dueTo') || null,
  };
  const narrow = ({ target }: { target: { name: string; value: string } }): void =>
    setParams(
      { ...Object.fromEntries(params), [target.name]: target.value },
      { replace: true, preventScrollReset: true },
    );

  const download = async (send: Send): Promise<void> =>
    location.assign(pathOf((await send(EXPORT, { filter, ...reveal })).createInvoiceExport.url));
  const actions = (
    <>
      {useSession().may('STAFF') && (
        <Button component={Link} to="import" variant="default">
          {t('import')}
        </Button>
      )}
      <Action label={t('export')} run={download} />
    </>
  );
  return (
    <Page title={invoiceWords('invoices')} actions={actions}>
      <Pending>
        <Ageing />
      </Pending>
      <Group align="flex-end">
        <Choice
          name="status"
          label={words('status')}
          blank={words('all')}
          options={STATUSES}
          labelOf={(status) => (status === 'OWED' ? invoiceWords('owed') : invoiceStatus(status))}
          value={chosen ?? ''}
          onChange={narrow}
        />
        {(['dueFrom', 'dueTo'] as const).map((name) => (
          <Field
            key={name}
            name={name}
            type="date"
            label={t(name)}
            initial={filter[name]}
            onBlur={narrow}
          />
        ))}
        {revealSwitch}
      </Group>
      <InvoiceTable filter={filter} reveal={reveal} />
    </Page>
  );
}

export function InvoiceTable({
  filter,
  reveal,
}: {
  filter: InvoiceFilter;
  reveal: Reveal;
}): ReactNode {
  return (
    <PagedTable
      query={INVOICES}
      variables={{ filter, ...reveal }}
      empty={t('none')}
      columns={[
        [
          invoiceWords('invoice'),
          ({ id, code, description }) => (
            <PageLink to={`/app/invoices/${id}`}>
              {description} · {code}
            </PageLink>
          ),
        ],
        [invoiceWords('payer'), ({ payer }) => payer.name],
        [invoiceWords('student'), ({ student }) => student?.name],
        [invoiceWords('dueDate'), ({ dueDate }) => longDay(dueDate)],
        [words('amount'), ({ amountCents }) => reais(amountCents)],
        [words('status'), ({ status }) => <Status value={status} label={invoiceStatus} />],
      ]}
    />
  );
}

export function Ageing(): ReactNode {
  const { invoiceAgeing, invoices } = useData(AGEING, {});
  const late = { cents: 0, count: 0 };
  const rows = invoiceAgeing.map(({ fromDays, toDays, amountCents, ...band }) => {
    if (fromDays === 0) return { label: t('notLate'), amountCents };
    late.cents += amountCents;
    late.count += band.count;
    return { label: toDays ? `${fromDays}–${toDays}` : `${fromDays}+`, amountCents };
  });
  return (
    <>
      {invoices.nodes.length > 0 && (
        <Alert color="yellow">
          {invoiceWords('owed')}: <PageLink to="/app/invoices?status=OWED">{t('see')}</PageLink>
        </Alert>
      )}
      {rows.some(({ amountCents }) => amountCents > 0) && (
        <Section
          title={t('ageing')}
          about={t('late', { amount: reais(late.cents), count: late.count })}
        >
          <SeriesChart
            rows={rows}
            by="label"
            format={reais}
            series={[
              { name: 'amountCents', label: words('amount'), color: 'indigo.6', type: 'bar' },
            ]}
          />
        </Section>
      )}
    </>
  );
}
