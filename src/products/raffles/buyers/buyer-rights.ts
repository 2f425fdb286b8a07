import { Field, InputType } from 'type-graphql';
import { z } from 'zod';
import { now } from '../../../kernel/clock.ts';
import { withoutUndefined } from '../../../kernel/collections.ts';
import type { Transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { KermesError } from '../../../kernel/errors.ts';
import { emailAddress, line, validate } from '../../../kernel/validation.ts';
import { erasePerson } from '../../../platform/privacy/erase-person.ts';
import { Order } from '../orders/order.entity.ts';
import { officeProblems } from '../problems/office-problems.ts';
import { SupportTicket } from '../support/support-ticket.entity.ts';
import { BUYER } from './buyer-details.ts';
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

export async function correctBuyer(
  tx: Transaction,
  who: BuyerReference,
  correction: BuyerCorrection,
): Promise<Fulfilled> {
  const given = validate(correctionRules, correction);
  const buyer = await lockBuyer(tx, who);
  const phone = given.phone && (await readPhone(tx, given.phone));
  if (phone && phone !== buyer.phone) {
    if (await buyerWithPhone(tx, phone)) throw new KermesError(officeProblems.phoneTaken());
    await updateOwned(tx, Buyer, [buyer], { phone });
  }
  return changeOrders(tx, buyer, {
    buyerName: given.name,
    buyerEmail: given.email,
    buyerPhone: phone,
  });
}

/** Messages that are already queued look at the consent again before they leave. */
export async function withdrawConsent(tx: Transaction, who: BuyerReference): Promise<Fulfilled> {
  return changeOrders(tx, await lockBuyer(tx, who), { whatsappConsent: false });
}

/** Removes all that names the person. Amounts, numbers and tickets stay, so accounts and proofs hold. */
export async function eraseBuyer(tx: Transaction, who: BuyerReference): Promise<Fulfilled> {
  const buyer = await lockBuyer(tx, who);
  // First, so that a reply that is under way is either refused or there to be erased.
  await tx.db.em.nativeUpdate(SupportTicket, { personId: buyer.id }, { status: 'closed' });
  const fulfilled = await changeOrders(tx, buyer, {});
  await erasePerson(tx, BUYER, buyer.id);
  return fulfilled;
}

/** A buyer's orders span raffles, so this writes them without the raffles' locks. */
async function changeOrders(
  tx: Transaction,
  { id }: Buyer,
  changes: Partial<Order>,
): Promise<Fulfilled> {
  const update = { ...withoutUndefined(changes), updatedAt: now(tx.clock) };
  return { id, ordersChanged: await tx.db.em.nativeUpdate(Order, { buyerId: id }, update) };
}
