import { Alert, Checkbox, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { FormValues } from '../../common/form-values.ts';
import { longDay, money, reais } from '../../common/format.ts';
import { invoiceStatus, invoiceWords } from '../../common/invoice-words.ts';
import { messages } from '../../common/language.ts';
import { paymentMethod } from '../../common/payment-words.ts';
import type { Send } from '../../common/sender.ts';
import { Status } from '../../common/Status.tsx';
import { graphql } from '../../generated/dashboard/gql.ts';
import type { InvoiceDetailsQuery } from '../../generated/dashboard/graphql.ts';
import { Movements } from '../../platform/Movements.tsx';
import { useSession } from '../../platform/session.ts';
import { Dialog } from '../../ui/actions.tsx';
import { MoneyField, toCents } from '../../ui/amount-fields.tsx';
import { Field, LongField } from '../../ui/fields.tsx';
import { Facts, Page, PageLink, Section } from '../../ui/Page.tsx';
import { Copyable } from '../../ui/ShownOnce.tsx';
import { useData, useRouteId } from '../../ui/use-data.ts';
import { words } from '../../ui/words.ts';
import { ChargeFields, readCharge } from './charge-fields.tsx';
import { useReveal } from './use-reveal.ts';

const t = messages({
  pay: ['Record a payment', 'Registrar pagamento', 'Registrar un pago'],
  paidOn: ['Paid on', 'Pago em', 'Pagada el'],
  today: ['Empty for today', 'Vazio para hoje', 'Vacío para hoy'],
  asDue: [
    'Empty for what was due that day',
    'Vazio para o valor devido no dia',
    'Vacío para lo que se debía ese día',
  ],
  refund: ['Record a refund', 'Registrar reembolso', 'Registrar un reembolso'],
  byYou: [
    'Return the money yourself: Kermes only records it.',
    'Devolva o dinheiro você: o Kermes só registra.',
    'Devuelve tú el dinero: Kermes solo lo registra.',
  ],
  cancel: ['Cancel the invoice', 'Cancelar a fatura', 'Cancelar la factura'],
  final: [
    'It cannot be opened again.',
    'Ela não pode ser reaberta.',
    'No se puede volver a abrir.',
  ],
  link: ["The payer's link", 'Link do responsável', 'Enlace del responsable'],
  noPix: [
    'Add a Pix key in the settings to get a Pix code.',
    'Cadastre uma chave Pix nas configurações para ter o código.',
    'Agrega una llave Pix en los ajustes para tener el código.',
  ],
  money: ['Money', 'Movimentações', 'Movimientos'],
  owed: [
    'A gateway took {amounts} that could not pay this invoice.',
    'Um gateway recebeu {amounts} que não pôde quitar esta fatura.',
    'Una pasarela cobró {amounts} que no pudo pagar esta factura.',
  ],
  repaid: ['Mark as repaid', 'Marcar como devolvido', 'Marcar como devuelto'],
});

const INVOICE = graphql(`
  query InvoiceDetails($id: ID!, $include: [InvoiceInclusion!], $revealStudents: Boolean) {
    invoice(id: $id, include: $include, revealStudents: $revealStudents) {
      id
      code
      description
      status
      dueDate
      amountCents
      fineBasisPoints
      monthlyInterestBasisPoints
      paidCents
      refundedCents
      note
      pixCode
      paymentUrl
      amountDue {
        totalCents
      }
      payer {
        id
        name
      }
      student {
        name
      }
      owedBack {
        amountCents
        currency
      }
      movements {
        ...Movement
      }
    }
  }
`);
const PAY = graphql(`
  mutation PayInvoice($input: PayInvoiceInput!) {
    payInvoice(input: $input) {
      invoice {
        id
      }
    }
  }
`);
const REFUND = graphql(`
  mutation RefundInvoice($id: ID!, $amountCents: Cents) {
    refundInvoice(id: $id, amountCents: $amountCents) {
      invoice {
        id
      }
    }
  }
`);
const UPDATE = graphql(`
  mutation UpdateInvoice($id: ID!, $input: UpdateInvoiceInput!) {
    updateInvoice(id: $id, input: $input) {
      invoice {
        id
      }
    }
  }
`);
const CANCEL = graphql(`
  mutation CancelInvoice($id: ID!) {
    cancelInvoice(id: $id) {
      invoice {
        id
      }
    }
  }
`);
const SETTLE = graphql(`
  mutation SettleOwedBack($id: ID!) {
    settleOwedBack(id: $id) {
      invoice {
        id
      }
    }
  }
`);

export function InvoicePage(): ReactNode {
  const [reveal, revealSwitch] = useReveal();
  const { invoice } = useData(INVOICE, { id: useRouteId(), ...reveal });
  const { id, amountDue, amountCents, payer, owedBack, pixCode } = invoice;
  const isStaff = useSession().may('STAFF');
  const amounts = owedBack.map((owed) => money(owed.amountCents, owed.currency)).join(' + ');
  return (
    <Page
      title={invoice.description}
      about={invoice.code}
      badge={<Status value={invoice.status} label={invoiceStatus} />}
      actions={isStaff && <Actions invoice={invoice} />}
    >
      {amounts && (
        <Alert color="yellow">
          <Group justify="space-between">
            {t('owed', { amounts })}
            {isStaff && (
              <Dialog
                small
                label={t('repaid')}
                warning={t('byYou')}
                onSubmit={(send) => send(SETTLE, { id })}
              />
            )}
          </Group>
        </Alert>
      )}
      <Section title={invoiceWords('invoice')} actions={revealSwitch}>
        <Facts
          facts={[
            [
              invoiceWords('payer'),
              <PageLink key="payer" to={`/app/payers/${payer.id}`}>
                {payer.name}
              </PageLink>,
            ],
            [invoiceWords('student'), invoice.student?.name],
            [invoiceWords('dueDate'), longDay(invoice.dueDate)],
            [words('amount'), reais(amountCents)],
            [invoiceWords('charges'), amountDue && reais(amountDue.totalCents - amountCents)],
            [invoiceWords('dueToday'), amountDue && reais(amountDue.totalCents)],
            [invoiceWords('note'), invoice.note],
          ]}
        />
      </Section>
      {amountDue && (
        <Section title={t('link')} about={!pixCode && t('noPix')}>
          <Copyable text={invoice.paymentUrl} />
          {pixCode && <Copyable text={pixCode} />}
        </Section>
      )}
      <Section title={t('money')}>
        <Movements rows={invoice.movements} />
      </Section>
    </Page>
  );
}

function Actions({ invoice }: { invoice: InvoiceDetailsQuery['invoice'] }): ReactNode {
  const { id, amountDue, dueDate, note } = invoice;
  const refundable = invoice.paidCents - invoice.refundedCents;
  const amountIn = (form: FormValues): number | null =>
    form.optional('amountCents') === null ? null : toCents(form.text('amountCents'), 'BRL');

  if (refundable > 0) {
    return (
      <Dialog
        danger
        label={t('refund')}
        warning={t('byYou')}
        onSubmit={(send, form) => send(REFUND, { id, amountCents: amountIn(form) })}
      >
        <MoneyField
          currency="BRL"
          name="amountCents"
          label={words('amount')}
          initial={refundable}
          required
        />
      </Dialog>
    );
  }
  if (!amountDue) return null;

  const pay = (send: Send, form: FormValues): Promise<unknown> =>
    send(PAY, {
      input: {
        id,
        paidOn: form.optional('paidOn'),
        amountCents: amountIn(form),
        inCash: form.checked('inCash'),
      },
    });
  const update = (send: Send, form: FormValues): Promise<unknown> =>
    send(UPDATE, {
      id,
      input: { ...readCharge(form), dueDate: form.text('dueDate'), note: form.optional('note') },
    });
  return (
    <>
      <Dialog
        danger
        label={t('cancel')}
        warning={t('final')}
        onSubmit={(send) => send(CANCEL, { id })}
      />
      <Dialog label={words('edit')} onSubmit={update}>
        <ChargeFields initial={invoice} />
        <Field
          name="dueDate"
          type="date"
          label={invoiceWords('dueDate')}
          initial={dueDate}
          required
        />
        <LongField name="note" label={invoiceWords('note')} initial={note} />
      </Dialog>
      <Dialog primary label={t('pay')} onSubmit={pay}>
        <Field name="paidOn" type="date" label={t('paidOn')} description={t('today')} />
        <MoneyField
          currency="BRL"
          name="amountCents"
          label={words('amount')}
          description={t('asDue')}
        />
        <Checkbox name="inCash" label={paymentMethod('CASH')} />
      </Dialog>
    </>
  );
}
