import { Field, ID, InputType } from 'type-graphql';
import { z } from 'zod';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import type { Sql } from '../../../kernel/database/sql.ts';
import { empty, sql, when } from '../../../kernel/database/sql.ts';
import { findOwnedWith, isOwn } from '../../../kernel/database/tenant-owned.ts';
import { notFound } from '../../../kernel/errors.ts';
import { Day, TimeBound } from '../../../kernel/graphql/scalars.ts';
import { periodStart } from '../../../kernel/time-bounds.ts';
import { id, validate } from '../../../kernel/validation.ts';
import { Invoice, InvoiceStatus } from './invoice.entity.ts';

/** No filter reads a person's data: one that did would show what the masks hide. */
@InputType()
export class InvoiceFilter {
  @Field(() => InvoiceStatus, nullable)
  status?: InvoiceStatus | null;

  @Field(() => ID, nullable)
  payerId?: string | null;

  @Field(() => Day, { ...nullable, description: 'Due on or after this day.' })
  dueFrom?: string | null;

  @Field(() => Day, { ...nullable, description: 'Due on or before this day.' })
  dueTo?: string | null;

  @Field(() => TimeBound, { ...nullable, description: 'Created or changed at or after this.' })
  updatedSince?: string | null;

  @Field(() => Boolean, { ...nullable, description: 'Whether it has money to give back.' })
  owesRefund?: boolean | null;
}

const filterRules = z.object({ payerId: id.nullish() });

export function invoiceConditions(filter: InvoiceFilter): Sql {
  validate(filterRules, filter);
  return sql`
    ${when(filter.status, (status) => sql`and status = ${status}`)}
    ${when(filter.payerId, (payerId) => sql`and payer_id = ${payerId}`)}
    ${when(filter.dueFrom, (day) => sql`and due_date >= ${day}`)}
    ${when(filter.dueTo, (day) => sql`and due_date <= ${day}`)}
    ${when(filter.updatedSince, (bound) => sql`and updated_at >= ${periodStart(bound)}`)}
    ${when(filter.owesRefund, (owes) => sql`and owes_refund = ${owes}`)}`;
}

export async function findInvoice(
  ctx: Context,
  idOrCode: string,
  locking = empty,
): Promise<Invoice> {
  if (!/^\w{8}$/.test(idOrCode)) return findOwnedWith(ctx, Invoice, idOrCode, locking);
  const [invoice] = await ctx.db.select(
    Invoice,
    sql`where code = ${idOrCode.toUpperCase()} and ${isOwn(ctx)} ${locking}`,
  );
  if (!invoice) throw notFound('Invoice');
  return invoice;
}

export function lockInvoice(tx: Transaction, idOrCode: string): Promise<Invoice> {
  return findInvoice(tx, idOrCode, sql`for no key update`);
}
