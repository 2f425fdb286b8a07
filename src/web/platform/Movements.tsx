import type { ReactNode } from 'react';
import { dateTime, money } from '../common/format.ts';
import { say } from '../common/language.ts';
import { paymentMethod } from '../common/payment-words.ts';
import { graphql } from '../generated/dashboard/gql.ts';
import type { MovementFragment } from '../generated/dashboard/graphql.ts';
import { Table } from '../ui/Table.tsx';
import { words } from '../ui/words.ts';

export const movementFields = graphql(`
  fragment Movement on MoneyMovement {
    id
    createdAt
    kind
    method
    amountCents
    currency
  }
`);

const REFUND = say(['Refund', 'Reembolso', 'Reembolso']);

function describe({ kind, method }: MovementFragment): string {
  if (kind !== 'REFUND') return paymentMethod(method);
  return method === 'MANUAL' ? REFUND : `${REFUND} (${paymentMethod(method)})`;
}

export function Movements({ rows }: { rows: MovementFragment[] }): ReactNode {
  return (
    <Table
      rows={rows}
      columns={[
        [words('when'), ({ createdAt }) => dateTime(createdAt)],
        [words('what'), describe],
        [
          words('amount'),
          ({ kind, amountCents, currency }) =>
            money(kind === 'REFUND' ? -amountCents : amountCents, currency),
        ],
      ]}
    />
  );
}
