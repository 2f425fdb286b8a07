import { LockMode } from '@mikro-orm/core';
import { Field, ID, InputType } from 'type-graphql';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { notFound, ValidationError } from '../../../kernel/errors.ts';
import { normalizePhone } from '../../../platform/privacy/phone.ts';
import { currentTenant } from '../../../platform/tenants/current-tenant.ts';
import { findOrder } from '../orders/find-orders.ts';
import { officeProblems } from '../problems/office-problems.ts';
import { Buyer } from './buyer.entity.ts';

@InputType({ description: 'Give one of the two.' })
export class BuyerReference {
  @Field(() => String, nullable)
  phone?: string | null;

  @Field(() => ID, { ...nullable, description: 'The id or code of any of their orders.' })
  orderId?: string | null;
}

export async function readPhone(ctx: Context, typed: string): Promise<string> {
  const phone = normalizePhone(typed.slice(0, 60), (await currentTenant(ctx)).country);
  if (!phone) throw new ValidationError({ phone: officeProblems.phoneWithoutArea() });
  return phone;
}

export function buyerWithPhone(ctx: Context, phone: string): Promise<Buyer | null> {
  return ctx.db.em.findOne(Buyer, { phone });
}

/** Locks the buyer against new orders too, so that none slips past a change to all of theirs. */
export async function lockBuyer(
  tx: Transaction,
  { phone, orderId }: BuyerReference,
): Promise<Buyer> {
  if (Boolean(phone) === Boolean(orderId))
    throw new ValidationError({ buyer: officeProblems.phoneOrOrder() });
  const id = phone
    ? (await buyerWithPhone(tx, await readPhone(tx, phone)))?.id
    : (await findOrder(tx, orderId ?? '')).buyerId;
  const locking = { lockMode: LockMode.PESSIMISTIC_WRITE };
  const buyer = id && (await tx.db.em.findOne(Buyer, { id, phone: { $ne: null } }, locking));
  if (!buyer) throw notFound('Buyer');
  return buyer;
}
