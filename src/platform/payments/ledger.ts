import type { Transaction } from '../../kernel/context.ts';
import { newOwned } from '../../kernel/database/tenant-owned.ts';
import { loaderOfChildren } from '../../kernel/loader.ts';
import type { Receipt } from '../../kernel/module.ts';
import { MoneyMovement, MovementKind, PaymentMethod } from './money-movement.entity.ts';

/** How money came or went. Without an amount, it is the whole of what was billed. */
export interface Tender {
  method: PaymentMethod;
  externalId?: string;
  amountCents?: number;
  currency?: string;
}

type Billed = Pick<
  MoneyMovement,
  'product' | 'accountId' | 'subjectId' | 'amountCents' | 'currency'
>;

export function newMovement(
  tx: Transaction,
  billed: Billed,
  kind: MovementKind,
  tender: Tender,
): MoneyMovement {
  return {
    ...newOwned(tx),
    ...billed,
    kind,
    amountCents: tender.amountCents ?? billed.amountCents,
    currency: tender.currency ?? billed.currency,
    method: tender.method,
    externalId: tender.externalId ?? null,
    recordedBy: tx.actor.id,
  };
}

/** Whether a gateway's payment is in the ledger already. */
export async function isCounted(
  tx: Transaction,
  { externalId, method }: Receipt,
): Promise<boolean> {
  return (await tx.db.em.count(MoneyMovement, { externalId, method })) > 0;
}

/** Oldest first. */
export const loadMovements = loaderOfChildren(
  (ctx, ids) =>
    ctx.db.em.find(
      MoneyMovement,
      { subjectId: { $in: ids } },
      { orderBy: { createdAt: 'asc', id: 'asc' } },
    ),
  (movement) => movement.subjectId,
);
