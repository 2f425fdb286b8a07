import type { Transaction } from '../../kernel/context.ts';
import { sql } from '../../kernel/database/sql.ts';
import { isOwn, newOwned } from '../../kernel/database/tenant-owned.ts';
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
  return (
    (await tx.db.count(
      MoneyMovement,
      sql`external_id = ${externalId} and method = ${method} and ${isOwn(tx)}`,
    )) > 0
  );
}

/** Oldest first. */
export const loadMovements = loaderOfChildren(
  (ctx, ids) =>
    ctx.db.select(
      MoneyMovement,
      sql`where subject_id = any(${ids}) and ${isOwn(ctx)} order by created_at, id`,
    ),
  (movement) => movement.subjectId,
);
