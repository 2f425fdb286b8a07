import { Checkbox, Group, Stack, TextInput } from '@mantine/core';
import { useSet } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { FormValues } from '../../../common/form-values.ts';
import { count, dateTime, money, pathOf } from '../../../common/format.ts';
import { messages } from '../../../common/language.ts';
import { orderStatus } from '../../../common/raffle-words.ts';
import type { Send } from '../../../common/sender.ts';
import { Status } from '../../../common/Status.tsx';
import { graphql } from '../../../generated/dashboard/gql.ts';
import type {
  ExportKind,
  OrderInclusion,
  OrderRowFragment,
  OrderStatus,
} from '../../../generated/dashboard/graphql.ts';
import { useSession } from '../../../platform/session.ts';
import { announce, Dialog } from '../../../ui/actions.tsx';
import { Choice } from '../../../ui/fields.tsx';
import { Page, PageLink, Pending } from '../../../ui/Page.tsx';
import type { Column } from '../../../ui/Table.tsx';
import { PagedTable, Table } from '../../../ui/Table.tsx';
import { useData } from '../../../ui/use-data.ts';
import { words } from '../../../ui/words.ts';
import { useReveal } from '../use-reveal.tsx';
import { raffleWords } from '../words.ts';

const t = messages({
  search: ['Search', 'Buscar', 'Buscar'],
  hint: [
    'Code, number or phone, then Enter',
    'Código, número ou telefone, e Enter',
    'Código, número o teléfono, y Enter',
  ],
  from: ['From', 'De', 'Desde'],
  to: ['To', 'Até', 'Hasta'],
  none: ['No orders match.', 'Nenhum pedido encontrado.', 'No hay pedidos que coincidan.'],
  noMatch: [
    'No orders match. To search by phone, show personal data.',
    'Nenhum pedido encontrado. Para buscar por telefone, mostre os dados pessoais.',
    'No hay coincidencias. Para buscar por teléfono, muestra los datos personales.',
  ],
  confirm: [
    'Confirm {count} selected',
    'Confirmar {count} selecionados',
    'Confirmar {count} seleccionados',
  ],
  received: [
    'Confirm only money that has arrived.',
    'Confirme só o dinheiro que já chegou.',
    'Confirma solo el dinero que ya llegó.',
  ],
  outcome: [
    'Confirmed: {done}. Not confirmed: {failed}.',
    'Confirmados: {done}. Não confirmados: {failed}.',
    'Confirmados: {done}. Sin confirmar: {failed}.',
  ],
  export: ['Export', 'Exportar', 'Exportar'],
  ORDERS: ['Orders', 'Pedidos', 'Pedidos'],
  SALES: ['Payments and refunds', 'Pagamentos e reembolsos', 'Pagos y reembolsos'],
  TICKETS: ['Tickets', 'Bilhetes', 'Boletos'],
});

graphql(`
  fragment OrderRow on Order {
    id
    code
    status
    qty
    totalCents
    currency
    createdAt
    buyer {
      name
    }
    raffle {
      title
    }
  }
`);
const ORDERS = graphql(`
  query Orders($filter: OrderFilter, $include: [OrderInclusion!], $after: String) {
    list: orders(filter: $filter, include: $include, after: $after) {
      nodes {
        ...OrderRow
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);
const SEARCH = graphql(`
  query SearchOrders($text: String!, $raffleId: ID, $include: [OrderInclusion!]) {
    searchOrders(text: $text, raffleId: $raffleId, include: $include) {
      ...OrderRow
    }
  }
`);
const CONFIRM = graphql(`
  mutation ConfirmPayments($orderIds: [ID!]!) {
    confirmPayments(orderIds: $orderIds) {
      errorCode
    }
  }
`);
const EXPORT = graphql(`
  mutation Export($kind: ExportKind!, $raffleId: ID, $include: [OrderInclusion!]) {
    createExport(kind: $kind, raffleId: $raffleId, include: $include) {
      url
    }
  }
`);

const STATUSES: OrderStatus[] = ['PENDING', 'PAID', 'EXPIRED', 'CANCELLED', 'REFUNDED'];

interface Selection {
  raffleId?: string;
  include: OrderInclusion[];
}

export function OrdersPage(): ReactNode {
  return (
    <Page title={raffleWords('orders')}>
      <Orders />
    </Page>
  );
}

export function Orders({ raffleId }: { raffleId?: string }): ReactNode {
  const [params, setParams] = useSearchParams();
  const { include, revealSwitch } = useReveal();
  const isStaff = useSession().may('STAFF');
  const selected = useSet<string>();
  const text = params.get('search')?.trim();
  function set(name: string, value: string): void {
    // Orders that are no longer listed must not be confirmed unseen.
    selected.clear();
    setParams({ ...Object.fromEntries(params), [name]: value }, { replace: true });
  }
  const bound = (name: string, time: string): string | null =>
    params.get(name) ? new Date(`${params.get(name)}T${time}`).toJSON() : null;
  const filter = {
    raffleId,
    status: (params.get('status') || null) as OrderStatus | null,
    createdFrom: bound('from', '00:00'),
    createdTo: bound('to', '23:59:59.999'),
  };

  async function confirmSelected(send: Send): Promise<void> {
    const { confirmPayments } = await send(CONFIRM, { orderIds: [...selected] });
    const failed = confirmPayments.filter(({ errorCode }) => errorCode).length;
    announce(
      t('outcome', { done: confirmPayments.length - failed, failed }),
      failed > 0 ? 'red' : 'teal',
    );
    selected.clear();
  }

  const columns: Column<OrderRowFragment>[] = [
    [
      raffleWords('order'),
      ({ id, code, status }) => (
        <Group gap="xs" wrap="nowrap">
          {isStaff && status === 'PENDING' && (
            <Checkbox
              aria-label={code}
              checked={selected.has(id)}
              onChange={() => selected.delete(id) || selected.add(id)}
            />
          )}
          <PageLink to={`/app/orders/${id}`}>{code}</PageLink>
        </Group>
      ),
    ],
    [raffleWords('buyer'), ({ buyer }) => buyer.name],
    ...(raffleId
      ? []
      : [[raffleWords('raffle'), ({ raffle }) => raffle.title] satisfies Column<OrderRowFragment>]),
    [raffleWords('numbers'), ({ qty }) => count(qty)],
    [words('amount'), ({ totalCents, currency }) => money(totalCents, currency)],
    [words('status'), ({ status }) => <Status value={status} label={orderStatus} />],
    [words('created'), ({ createdAt }) => dateTime(createdAt)],
  ];

  return (
    <Stack>
      <Group align="flex-end">
        <TextInput
          type="search"
          label={t('search')}
          placeholder={t('hint')}
          maxLength={60}
          flex="1 1 260px"
          defaultValue={text}
          onKeyDown={({ key, currentTarget }) =>
            key === 'Enter' && set('search', currentTarget.value)
          }
          onChange={() => text && set('search', '')}
        />
        <Choice
          name="status"
          label={words('status')}
          blank={words('all')}
          options={STATUSES}
          labelOf={orderStatus}
          disabled={Boolean(text)}
          value={filter.status ?? ''}
          onChange={({ target }) => set('status', target.value)}
        />
        {(['from', 'to'] as const).map((name) => (
          <TextInput
            key={name}
            type="date"
            min="2000-01-01"
            label={t(name)}
            disabled={Boolean(text)}
            defaultValue={params.get(name) ?? ''}
            onChange={({ target }) => target.validity.valid && set(name, target.value)}
          />
        ))}
      </Group>
      <Group justify="space-between">
        <div>{revealSwitch}</div>
        <Group gap="xs">
          {selected.size > 0 && (
            <Dialog
              primary
              label={t('confirm', { count: selected.size })}
              warning={t('received')}
              onSubmit={confirmSelected}
            />
          )}
          <Export raffleId={raffleId} include={include} />
        </Group>
      </Group>
      <Pending>
        {text ? (
          <Matches text={text} raffleId={raffleId} include={include} columns={columns} />
        ) : (
          <PagedTable
            query={ORDERS}
            variables={{ filter, include }}
            columns={columns}
            empty={t('none')}
          />
        )}
      </Pending>
    </Stack>
  );
}

function Matches({
  columns,
  ...variables
}: Selection & { text: string; columns: Column<OrderRowFragment>[] }): ReactNode {
  return (
    <Table rows={useData(SEARCH, variables).searchOrders} columns={columns} empty={t('noMatch')} />
  );
}

function Export(selection: Selection): ReactNode {
  const kinds: ExportKind[] = selection.raffleId
    ? ['ORDERS', 'TICKETS', 'SALES']
    : ['ORDERS', 'SALES'];
  async function download(send: Send, form: FormValues): Promise<void> {
    const { createExport } = await send(EXPORT, {
      ...selection,
      kind: form.text<ExportKind>('kind'),
    });
    location.assign(pathOf(createExport.url));
  }
  return (
    <Dialog label={t('export')} onSubmit={download}>
      <Choice name="kind" label="CSV" options={kinds} labelOf={t} />
    </Dialog>
  );
}
