import { Paper, SimpleGrid, Text } from '@mantine/core';
import { useSuspenseQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { lazy } from 'react';
import { request } from '../../common/api.ts';
import { count, money } from '../../common/format.ts';
import { messages } from '../../common/language.ts';
import { graphql } from '../../generated/dashboard/gql.ts';
import type {
  SalesByDayQuery,
  SalesByDayQueryVariables,
} from '../../generated/dashboard/graphql.ts';
import { useSession } from '../../platform/session.ts';
import { PageLink, Section } from '../../ui/Page.tsx';
import { useData } from '../../ui/use-data.ts';
import { raffleWords } from './words.ts';

const DayChart = lazy(() => import('../../ui/DayChart.tsx'));

const t = messages({
  toConfirm: ['Payments to confirm', 'Pagamentos a confirmar', 'Pagos por confirmar'],
  questions: ["Buyers' questions", 'Dúvidas de compradores', 'Dudas de compradores'],
  net: ['Net sales', 'Vendas líquidas', 'Ventas netas'],
  period: [
    'The last 30 days, less refunds',
    'Últimos 30 dias, menos reembolsos',
    'Últimos 30 días, menos reembolsos',
  ],
  none: [
    'No sales in the last 30 days.',
    'Nenhuma venda nos últimos 30 dias.',
    'Sin ventas en los últimos 30 días.',
  ],
});

const ATTENTION = graphql(`
  query Attention {
    raffleAttention {
      pendingOrders
      refundsOwed
      openSupportTickets
    }
  }
`);
const SALES = graphql(`
  query SalesByDay($from: TimeBound, $timeZone: String, $after: String) {
    sales(groupBy: DAY, from: $from, timeZone: $timeZone, first: 100, after: $after) {
      nodes {
        day
        currency
        netCents
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

const DAYS = 30;
const DAY_MS = 24 * 60 * 60 * 1000;

export function Attention(): ReactNode {
  const { pendingOrders, refundsOwed, openSupportTickets } = useData(
    ATTENTION,
    {},
    () => 30_000,
  ).raffleAttention;
  return (
    <SimpleGrid cols={{ xs: 3 }}>
      <Waiting to="/app/orders?status=PENDING" label={t('toConfirm')} value={pendingOrders} />
      <Waiting to="/app/refunds" label={raffleWords('refunds')} value={refundsOwed} />
      {useSession().may('STAFF') && (
        <Waiting to="/app/support" label={t('questions')} value={openSupportTickets} />
      )}
    </SimpleGrid>
  );
}

function Waiting({ to, label, value }: { to: string; label: string; value: number }): ReactNode {
  return (
    <Paper withBorder p="md" fz="sm">
      <PageLink to={to}>{label}</PageLink>
      <Text fz={28} fw={700}>
        {count(value)}
        {value >= 1000 && '+'}
      </Text>
    </Paper>
  );
}

function recentDays(timeZone?: string): string[] {
  // Swedish writes a date as the API does.
  const today = Date.parse(new Date().toLocaleDateString('sv', { timeZone }));
  return Array.from({ length: DAYS }, (_, index) =>
    new Date(today - (DAYS - 1 - index) * DAY_MS).toISOString().slice(0, 10),
  );
}

async function readSales(
  variables: SalesByDayQueryVariables,
): Promise<SalesByDayQuery['sales']['nodes']> {
  const { nodes, pageInfo } = (await request(SALES, variables)).sales;
  if (!pageInfo.hasNextPage) return nodes;
  return [...nodes, ...(await readSales({ ...variables, after: pageInfo.endCursor }))];
}

export function SalesCharts(): ReactNode {
  const timeZone = useSession().tenant?.timeZone;
  const days = recentDays(timeZone);
  const period = { from: days[0], timeZone };
  const nodes = useSuspenseQuery({
    queryKey: ['sales', period],
    queryFn: () => readSales(period),
  }).data;
  const currencies = [...new Set(nodes.map(({ currency }) => currency))].toSorted().toReversed();
  if (currencies.length === 0) return <Section title={t('net')} about={t('none')} />;

  return currencies.map((currency) => {
    const rows = days.map((day) => ({
      day,
      net: nodes.find((row) => row.day === day && row.currency === currency)?.netCents ?? 0,
    }));
    const total = rows.reduce((sum, { net }) => sum + net, 0);
    return (
      <Section
        key={currency}
        title={`${t('net')} · ${currency}`}
        about={t('period')}
        actions={
          <Text fz={24} fw={700}>
            {money(total, currency)}
          </Text>
        }
      >
        <DayChart
          days={rows}
          series={[{ name: 'net', label: t('net'), color: 'indigo.6' }]}
          format={(cents) => money(cents, currency)}
        />
      </Section>
    );
  });
}
