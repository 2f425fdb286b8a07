import type { ReactNode } from 'react';
import { request } from '../../../common/api.ts';
import { dateTime, money, padded } from '../../../common/format.ts';
import { messages } from '../../../common/language.ts';
import { orderStatus } from '../../../common/raffle-words.ts';
import type { Send } from '../../../common/sender.ts';
import { Status } from '../../../common/Status.tsx';
import { graphql } from '../../../generated/dashboard/gql.ts';
import type { OrderQuery } from '../../../generated/dashboard/graphql.ts';
import { Movements } from '../../../platform/Movements.tsx';
import { useSession } from '../../../platform/session.ts';
import { Action, announce, Dialog } from '../../../ui/actions.tsx';
import { NumberField } from '../../../ui/fields.tsx';
import { Facts, Page, PageLink, Section } from '../../../ui/Page.tsx';
import { Copyable } from '../../../ui/ShownOnce.tsx';
import { Table } from '../../../ui/Table.tsx';
import { useData, useRouteId } from '../../../ui/use-data.ts';
import { words } from '../../../ui/words.ts';
import { useReveal } from '../use-reveal.tsx';
import { raffleWords } from '../words.ts';
import { CashSale } from './CashSale.tsx';

const t = messages({
  confirm: ['Confirm payment', 'Confirmar pagamento', 'Confirmar pago'],
  received: [
    'Confirm that {amount} has arrived.',
    'Confirme que {amount} já chegou.',
    'Confirma que ya llegó {amount}.',
  ],
  late: ['Accept a late payment', 'Aceitar pagamento atrasado', 'Aceptar pago tardío'],
  owed: [
    'The order cannot be revived, so the money is now a refund owed.',
    'O pedido não pode ser reativado; o valor virou um reembolso a fazer.',
    'El pedido no se puede reactivar; el importe es ahora un reembolso por hacer.',
  ],
  extend: ['Extend', 'Prorrogar', 'Extender'],
  minutes: ['Minutes to add', 'Minutos a mais', 'Minutos adicionales'],
  cancel: ['Cancel order', 'Cancelar pedido', 'Cancelar pedido'],
  frees: [
    'Its numbers go back on sale.',
    'Os números voltam à venda.',
    'Sus números vuelven a la venta.',
  ],
  refund: ['Record a refund', 'Registrar reembolso', 'Registrar reembolso'],
  byHand: [
    'Kermes moves no money: send {amount} back yourself.',
    'O Kermes não movimenta dinheiro: devolva você {amount}.',
    'Kermes no mueve dinero: devuelve tú {amount}.',
  ],
  chat: ['Write on WhatsApp', 'Escrever no WhatsApp', 'Escribir por WhatsApp'],
  payBy: ['Pay by', 'Pagar até', 'Pagar antes de'],
  link: ["The buyer's link", 'Link do comprador', 'Enlace del comprador'],
  money: ['Money', 'Movimentos', 'Movimientos'],
  QUEUED: ['Queued', 'Na fila', 'En cola'],
  ACCEPTED: ['Accepted by Meta', 'Aceita pela Meta', 'Aceptado por Meta'],
  SENT: ['Sent', 'Enviada', 'Enviado'],
  DELIVERED: ['Delivered', 'Entregue', 'Entregado'],
  READ: ['Read', 'Lida', 'Leído'],
  FAILED: ['Failed', 'Falhou', 'Falló'],
  CANCELLED: ['Not sent', 'Não enviada', 'No enviado'],
});

const ORDER = graphql(`
  query Order($id: ID!, $include: [OrderInclusion!], $isStaff: Boolean!) {
    order(id: $id, include: $include) {
      id
      code
      status
      numbers
      totalCents
      currency
      externalRef
      createdAt
      expiresAt
      whatsappConsent
      buyer {
        name
        phone
        email
      }
      raffle {
        id
        title
        status
        padding
      }
      tickets {
        number
        code
      }
      movements {
        ...Movement
      }
      messages {
        id
        template
        status
        error
        createdAt
      }
      paymentInstructions @include(if: $isStaff) {
        orderUrl
      }
    }
  }
`);
const CONFIRM = graphql(`
  mutation ConfirmPayment($id: ID!) {
    confirmPayment(input: { orderId: $id }) {
      order {
        id
      }
    }
  }
`);
const ACCEPT_LATE = graphql(`
  mutation AcceptLatePayment($id: ID!) {
    acceptLatePayment(input: { orderId: $id }) {
      refundOwed {
        id
      }
    }
  }
`);
const EXTEND = graphql(`
  mutation ExtendHold($id: ID!, $minutes: Int!) {
    extendHold(id: $id, minutes: $minutes) {
      order {
        id
      }
    }
  }
`);
const CANCEL = graphql(`
  mutation CancelOrder($id: ID!) {
    cancelOrder(id: $id) {
      order {
        id
      }
    }
  }
`);
const REFUND = graphql(`
  mutation RefundOrder($id: ID!) {
    refundOrder(id: $id) {
      order {
        id
      }
    }
  }
`);
const CHAT = graphql(`
  query ChatLink($id: ID!) {
    clickToChatUrl(orderId: $id)
  }
`);

export function OrderPage(): ReactNode {
  const { include, revealSwitch } = useReveal();
  const isStaff = useSession().may('STAFF');
  const { order } = useData(ORDER, { id: useRouteId(), include, isStaff });
  const { raffle, buyer, paymentInstructions } = order;
  const tickets = order.tickets.map(({ number, code }) => `${padded(number, raffle)} (${code})`);
  return (
    <Page
      title={`${raffleWords('order')} ${order.code}`}
      badge={<Status value={order.status} label={orderStatus} />}
      about={<PageLink to={`/app/raffles/${raffle.id}`}>{raffle.title}</PageLink>}
      actions={isStaff && <Actions order={order} />}
    >
      <Section title={money(order.totalCents, order.currency)} about={order.externalRef}>
        <Facts
          columns={2}
          facts={[
            [words('created'), dateTime(order.createdAt)],
            [t('payBy'), order.status === 'PENDING' && dateTime(order.expiresAt)],
            [
              raffleWords('numbers'),
              order.numbers.map((number) => padded(number, raffle)).join(', '),
            ],
            [raffleWords('tickets'), tickets.join(', ')],
            [
              t('link'),
              paymentInstructions && <Copyable key="link" text={paymentInstructions.orderUrl} />,
            ],
          ]}
        />
      </Section>
      <Section title={raffleWords('buyer')} actions={revealSwitch}>
        <Facts
          columns={3}
          facts={[
            [words('name'), buyer.name],
            [words('phone'), buyer.phone],
            [words('email'), buyer.email],
          ]}
        />
      </Section>
      <Section title={t('money')}>
        <Movements rows={order.movements} />
      </Section>
      {order.messages.length > 0 && (
        <Section title="WhatsApp">
          <Table
            rows={order.messages}
            columns={[
              [words('when'), ({ createdAt }) => dateTime(createdAt)],
              [words('name'), ({ template }) => template],
              [
                words('status'),
                ({ status, error }) => (
                  <span>
                    <Status value={status} label={t} /> {error}
                  </span>
                ),
              ],
            ]}
          />
        </Section>
      )}
    </Page>
  );
}

function Actions({ order }: OrderQuery): ReactNode {
  const { id, status, raffle } = order;
  const wasCashSale = order.movements.some(({ method }) => method === 'CASH');
  const amount = money(order.totalCents, order.currency);
  async function acceptLate(send: Send): Promise<void> {
    if ((await send(ACCEPT_LATE, { id })).acceptLatePayment.refundOwed) announce(t('owed'), 'red');
  }
  const openChat = async (): Promise<unknown> =>
    open((await request(CHAT, { id })).clickToChatUrl, '_blank', 'noopener');
  return (
    <>
      {wasCashSale && raffle.status === 'OPEN' && <CashSale raffleId={raffle.id} isAnother />}
      {status === 'PENDING' && (
        <>
          <Dialog
            primary
            label={t('confirm')}
            warning={t('received', { amount })}
            onSubmit={(send) => send(CONFIRM, { id })}
          />
          <Dialog
            label={t('extend')}
            onSubmit={(send, form) => send(EXTEND, { id, minutes: form.number('minutes') })}
          >
            <NumberField name="minutes" label={t('minutes')} initial={60} required />
          </Dialog>
          <Dialog
            danger
            label={t('cancel')}
            warning={t('frees')}
            onSubmit={(send) => send(CANCEL, { id })}
          />
        </>
      )}
      {(status === 'EXPIRED' || status === 'CANCELLED') && (
        <Dialog label={t('late')} warning={t('received', { amount })} onSubmit={acceptLate} />
      )}
      {status === 'PAID' && (
        <Dialog
          danger
          label={t('refund')}
          warning={t('byHand', { amount })}
          onSubmit={(send) => send(REFUND, { id })}
        />
      )}
      {order.whatsappConsent && (status === 'PENDING' || status === 'PAID') && (
        <Action label={t('chat')} run={openChat} />
      )}
    </>
  );
}
