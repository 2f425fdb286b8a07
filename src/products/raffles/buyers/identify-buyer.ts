import { Field, ID, InputType } from 'type-graphql';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { sql } from '../../../kernel/database/sql.ts';
import { findOwnedWith, isOwn } from '../../../kernel/database/tenant-owned.ts';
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

export async function buyerWithPhone(ctx: Context, phone: string): Promise<Buyer | undefined> {
  const [buyer] = await ctx.db.select(Buyer, sql`where phone = ${phone} and ${isOwn(ctx)}`);
  return buyer;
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
  if (!id) throw notFound('Buyer');
  return findOwnedWith(tx, Buyer, id, sql`and phone is not null for update`);
}
