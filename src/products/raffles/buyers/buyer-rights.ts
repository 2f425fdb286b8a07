import { Field, InputType } from 'type-graphql';
import { z } from 'zod';
import { now } from '../../../kernel/clock.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { retryOnConflict } from '../../../kernel/database/database-errors.ts';
import { sql } from '../../../kernel/database/sql.ts';
import { updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { KermesError } from '../../../kernel/errors.ts';
import { emailAddress, line, validate } from '../../../kernel/validation.ts';
import { ERASED } from '../../../platform/privacy/masks.ts';
import { Order } from '../orders/order.entity.ts';
import { officeProblems } from '../problems/office-problems.ts';
import { Buyer } from './buyer.entity.ts';
import type { BuyerReference } from './identify-buyer.ts';
import { buyerWithPhone, lockBuyer, readPhone } from './identify-buyer.ts';

@InputType({
  description: "Applies to all of the buyer's orders. A field that is left out keeps its values.",
})
export class BuyerCorrection {
  @Field(() => String, nullable)
  name?: string;

  @Field(() => String, nullable)
  email?: string | null;

  @Field(() => String, nullable)
  phone?: string;
}

/** The id is for the audit log. */
export interface Fulfilled {
  id: string;
  ordersChanged: number;
}

const correctionRules = z.object({
  name: line(120).optional(),
  email: emailAddress.nullish(),
  phone: line(40).optional(),
});

export function correctBuyer(
  ctx: Context,
  who: BuyerReference,
  correction: BuyerCorrection,
): Promise<Fulfilled> {
  const given = validate(correctionRules, correction);
  return changeBuyer(ctx, who, async (tx, buyer) => {
    const phone = given.phone && (await readPhone(tx, given.phone));
    if (phone && phone !== buyer.phone) {
      if (await buyerWithPhone(tx, phone)) throw new KermesError(officeProblems.phoneTaken());
      await updateOwned(tx, Buyer, [buyer], { phone });
    }
    return { buyerName: given.name, buyerEmail: given.email, buyerPhone: phone };
  });
}

/** Messages that are already queued look at the consent again before they leave. */
export function withdrawConsent(ctx: Context, who: BuyerReference): Promise<Fulfilled> {
  return changeBuyer(ctx, who, () => Promise.resolve({ whatsappConsent: false }));
}

/** Removes all that names the person. Amounts, numbers and tickets stay, so accounts and proofs hold. */
export function eraseBuyer(ctx: Context, who: BuyerReference): Promise<Fulfilled> {
  return changeBuyer(ctx, who, async (tx, buyer) => {
    await updateOwned(tx, Buyer, [buyer], { phone: null });
    await tx.db.query(sql`
      with tickets as (update support_tickets set subject = ${ERASED}, status = 'closed' where person_id = ${buyer.id} returning id)
      update support_messages set body = ${ERASED} where ticket_id in (select id from tickets)`);
    return {
      buyerName: ERASED,
      buyerEmail: null,
      buyerPhone: '',
      whatsappConsent: false,
      externalRef: null,
      requestDigest: null,
    };
  });
}

function changeBuyer(
  ctx: Context,
  who: BuyerReference,
  change: (tx: Transaction, buyer: Buyer) => Promise<Partial<Order>>,
): Promise<Fulfilled> {
  // A buyer's orders span raffles, so this writes them without the raffles' locks.
  return retryOnConflict(() =>
    transaction(ctx, async (tx) => {
      const buyer = await lockBuyer(tx, who);
      const changes = { ...(await change(tx, buyer)), updatedAt: now(tx.clock) };
      const changed = await tx.db.query(
        sql`${tx.db.table(Order).update(changes)} where buyer_id = ${buyer.id} returning id`,
      );
      return { id: buyer.id, ordersChanged: changed.length };
    }),
  );
}
