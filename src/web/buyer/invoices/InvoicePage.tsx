import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { longDay, reais } from '../../common/format.ts';
import { invoiceStatus, invoiceWords } from '../../common/invoice-words.ts';
import { say } from '../../common/language.ts';
import { queryOf } from '../../common/queries.ts';
import { Status } from '../../common/Status.tsx';
import { graphql } from '../../generated/buyer/gql.ts';
import { Fact, Waiting } from '../parts.tsx';
import { PaymentCard } from '../PaymentCard.tsx';

const AFTER = say([
  'This page shows the invoice as paid once the payment is confirmed.',
  'Esta página mostra a fatura como paga assim que o pagamento for confirmado.',
  'Esta página mostrará la factura como pagada en cuanto se confirme el pago.',
]);

const INVOICE = graphql(`
  query InvoicePage($token: String!) {
    payerInvoice(token: $token) {
      school
      description
      status
      dueDate
      amountCents
      waysToPay {
        amountCents
        reference
        note
        pixCode
        spei {
          clabe
          beneficiary
        }
        checkouts {
          gateway
          url
        }
      }
    }
  }
`);

export function InvoicePage({ token }: { token: string }): ReactNode {
  const query = useQuery({
    ...queryOf(INVOICE, { token }),
    refetchInterval: ({ state }) => Boolean(state.data?.payerInvoice.waysToPay) && 10_000,
  });
  if (!query.data) return <Waiting query={query} />;

  const { school, description, status, dueDate, amountCents, waysToPay } = query.data.payerInvoice;
  const chargesCents = (waysToPay?.amountCents ?? amountCents) - amountCents;
  return (
    <>
      <section className="card">
        <p className="row spread muted">
          {school} <Status value={status} label={invoiceStatus} />
        </p>
        <h1>{description}</h1>
        <dl>
          <Fact label={invoiceWords('dueDate')}>{longDay(dueDate)}</Fact>
          <Fact label={invoiceWords('invoice')}>{reais(amountCents)}</Fact>
          {chargesCents > 0 && <Fact label={invoiceWords('charges')}>{reais(chargesCents)}</Fact>}
          {waysToPay && (
            <Fact label={invoiceWords('dueToday')}>
              <strong>{reais(waysToPay.amountCents)}</strong>
            </Fact>
          )}
        </dl>
      </section>
      {waysToPay && <PaymentCard instructions={waysToPay} after={AFTER} />}
    </>
  );
}
