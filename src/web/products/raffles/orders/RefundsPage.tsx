import type { ReactNode } from 'react';
import { money } from '../../../common/format.ts';
import { messages } from '../../../common/language.ts';
import { graphql } from '../../../generated/dashboard/gql.ts';
import { useSession } from '../../../platform/session.ts';
import { Dialog } from '../../../ui/actions.tsx';
import { Page, PageLink } from '../../../ui/Page.tsx';
import { PagedTable } from '../../../ui/Table.tsx';
import { words } from '../../../ui/words.ts';
import { useReveal } from '../use-reveal.tsx';
import { raffleWords } from '../words.ts';

const t = messages({
  none: ['Nobody is owed a refund.', 'Não há reembolsos a fazer.', 'No hay reembolsos por hacer.'],
  reason: ['Reason', 'Motivo', 'Motivo'],
  settle: ['Mark as repaid', 'Marcar como devolvido', 'Marcar como devuelto'],
  sent: [
    'Do this once you have sent the money back.',
    'Faça isto depois de devolver o dinheiro.',
    'Hazlo cuando ya hayas devuelto el dinero.',
  ],
  LATE_PAYMENT: ['Paid too late', 'Pago tarde demais', 'Pagó demasiado tarde'],
  DUPLICATE_PAYMENT: ['Paid twice', 'Pago duas vezes', 'Pagó dos veces'],
  WRONG_AMOUNT: ['Wrong amount', 'Valor errado', 'Importe incorrecto'],
  RAFFLE_CANCELLED: ['Raffle cancelled', 'Rifa cancelada', 'Rifa cancelada'],
});

const REFUNDS = graphql(`
  query RefundsOwed($include: [OrderInclusion!], $after: String) {
    list: refundsOwed(include: $include, after: $after) {
      nodes {
        id
        reason
        amountCents
        currency
        order {
          id
          code
          buyer {
            name
            phone
          }
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);
const SETTLE = graphql(`
  mutation SettleRefund($id: ID!) {
    settleRefund(id: $id) {
      refundOwed {
        id
      }
    }
  }
`);

export function RefundsPage(): ReactNode {
  const { include, revealSwitch } = useReveal();
  const isStaff = useSession().may('STAFF');
  return (
    <Page title={raffleWords('refunds')} actions={revealSwitch}>
      <PagedTable
        query={REFUNDS}
        variables={{ include }}
        empty={t('none')}
        columns={[
          [
            raffleWords('order'),
            ({ order }) => <PageLink to={`/app/orders/${order.id}`}>{order.code}</PageLink>,
          ],
          [raffleWords('buyer'), ({ order }) => `${order.buyer.name} · ${order.buyer.phone}`],
          [words('amount'), ({ amountCents, currency }) => money(amountCents, currency)],
          [t('reason'), ({ reason }) => t(reason)],
          [
            words('actions'),
            ({ id }) =>
              isStaff && (
                <Dialog
                  small
                  label={t('settle')}
                  warning={t('sent')}
                  onSubmit={(send) => send(SETTLE, { id })}
                />
              ),
          ],
        ]}
      />
    </Page>
  );
}
