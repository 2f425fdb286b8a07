import { Field, ID, InputType } from 'type-graphql';
import { z } from 'zod';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import type { Conditions } from '../../../kernel/database/conditions.ts';
import { ifGiven } from '../../../kernel/database/conditions.ts';
import { findOwned, lockOwned } from '../../../kernel/database/tenant-owned.ts';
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

/** Refuses a bad filter at once, and not when the conditions are used. */
export function invoiceConditions(filter: InvoiceFilter): Conditions<Invoice> {
  validate(filterRules, filter);
  return (invoice) => [
    ifGiven(filter.status, (status) => invoice('status', '=', status)),
    ifGiven(filter.payerId, (payerId) => invoice('payerId', '=', payerId)),
    ifGiven(filter.dueFrom, (day) => invoice('dueDate', '>=', day)),
    ifGiven(filter.dueTo, (day) => invoice('dueDate', '<=', day)),
    ifGiven(filter.updatedSince, (bound) => invoice('updatedAt', '>=', periodStart(bound))),
    ifGiven(filter.owesRefund, (owes) => invoice('owesRefund', '=', owes)),
  ];
}

const CODE = /^\w{8}$/;

export async function findInvoice(ctx: Context, idOrCode: string): Promise<Invoice> {
  if (!CODE.test(idOrCode)) return findOwned(ctx, Invoice, idOrCode);
  const invoice = await ctx.db.em.findOne(Invoice, { code: idOrCode.toUpperCase() });
  if (!invoice) throw notFound('Invoice');
  return invoice;
}

export async function lockInvoice(tx: Transaction, idOrCode: string): Promise<Invoice> {
  const invoiceId = CODE.test(idOrCode) ? (await findInvoice(tx, idOrCode)).id : idOrCode;
  return lockOwned(tx, Invoice, invoiceId);
}
