import { Check, Entity, Index, Unique } from '@mikro-orm/decorators/legacy';
import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Confined, Pii } from '../../../kernel/access/directives.ts';
import type { Instant } from '../../../kernel/clock.ts';
import { Column, nullable } from '../../../kernel/database/columns.ts';
import { References } from '../../../kernel/database/references.ts';
import { TenantOwned } from '../../../kernel/database/tenant-owned.ts';
import type { Enum } from '../../../kernel/graphql/enums.ts';
import { defineEnum } from '../../../kernel/graphql/enums.ts';
import { Cents, Currency, DateTime, Day } from '../../../kernel/graphql/scalars.ts';
import type { Subject } from '../../../kernel/mutations/change.ts';
import { defineTransitions } from '../../../kernel/transitions.ts';
import { PAYER, Payer } from '../people/payer.entity.ts';
import { Student, STUDENT } from '../people/student.entity.ts';
import { invoiceProblems } from '../problems/invoice-problems.ts';

export const InvoiceStatus = defineEnum('InvoiceStatus', [
  'open',
  'overdue',
  'paid',
  'partially_refunded',
  'refunded',
  'cancelled',
]);
export type InvoiceStatus = Enum<typeof InvoiceStatus>;

export const InvoiceKind = defineEnum('InvoiceKind', [
  'tuition',
  'enrollment',
  'materials',
  'transport',
  'meals',
  'activity',
  'other',
]);
export type InvoiceKind = Enum<typeof InvoiceKind>;

export const UNPAID: InvoiceStatus[] = ['open', 'overdue'];

export const nextInvoiceStatus = defineTransitions(invoiceProblems.invoiceState, InvoiceStatus, {
  change: { from: UNPAID },
  pay: { from: UNPAID, to: 'paid' },
  cancel: { from: UNPAID, to: 'cancelled' },
  refund: { from: ['paid', 'partially_refunded'], to: 'refunded' },
});

/** What an invoice has from its plan. */
@Entity({ abstract: true })
@ObjectType({ simpleResolvers: true })
export abstract class Charged extends TenantOwned {
  @Field(() => Cents, { description: 'Without fine or interest.' })
  @Column.bigint()
  amountCents!: number;

  @Field(() => Int, { description: 'Charged once, from the first day late. 200 is 2%.' })
  @Column.integer()
  fineBasisPoints!: number;

  @Field(() => Int, { description: 'A thirtieth of it is charged for each day late. 100 is 1%.' })
  @Column.integer()
  monthlyInterestBasisPoints!: number;
}

@Entity({ tableName: 'invoices' })
@Unique({ properties: ['code', 'tenantId'] })
@Unique({ name: 'invoices_issued_once', properties: ['planId', 'period'] })
@Check({ name: 'invoices_refund_check', expression: 'refunded_cents <= paid_cents' })
@Index({ properties: ['tenantId', 'createdAt', 'id'] })
@Index({ properties: ['tenantId', 'status', 'createdAt', 'id'] })
@Index({ properties: ['tenantId', 'dueDate'] })
@Index({ properties: ['tenantId', 'updatedAt'] })
@Index({ properties: ['payerId', 'createdAt', 'id'] })
@Index({ properties: ['studentId'] })
@Index({ properties: ['dueDate'], where: { status: 'open' } })
@Index({ properties: ['tenantId'], where: 'owes_refund' })
@ObjectType({ simpleResolvers: true })
export class Invoice extends Charged {
  @Field(() => String, { description: 'What the payer quotes, and the reference of its Pix code.' })
  @Column.text()
  code!: string;

  @Field(() => ID)
  @References(() => Payer)
  payerId!: string;

  @Field(() => ID, nullable)
  @References(() => Student, nullable)
  studentId!: string | null;

  @Field(() => ID, { ...nullable, description: 'The tuition plan that issued it.' })
  @Column.uuid(nullable)
  planId!: string | null;

  @Field(() => InvoiceKind)
  @Column.oneOf(InvoiceKind)
  kind!: InvoiceKind;

  @Field(() => String, { description: 'The month that it is for, such as `2027-03`.' })
  @Column.text()
  period!: string;

  @Field(() => InvoiceStatus)
  @Column.oneOf(InvoiceStatus)
  status!: InvoiceStatus;

  @Field(() => Currency)
  @Column.text()
  currency!: string;

  @Field(() => Day, {
    description: "It is late once this day has ended in the school's time zone.",
  })
  @Column.date()
  dueDate!: string;

  @Field(() => Cents, { description: 'With the fine and interest that were charged.' })
  @Column.bigint()
  paidCents!: number;

  @Field(() => Cents)
  @Column.bigint()
  refundedCents!: number;

  /** A gateway has taken money that could not pay it. */
  @Column.boolean()
  owesRefund!: boolean;

  @Field(() => String, { ...nullable, description: "The staff's own words." })
  @Confined()
  @Pii({ mask: 'text', of: STUDENT, by: 'studentId', isConfinedInstead: true })
  @Pii({ mask: null, of: PAYER, by: 'payerId' })
  @Column.text(nullable)
  note!: string | null;

  @Field(() => DateTime, nullable)
  @Column.instant(nullable)
  paidAt!: Instant | null;

  @Field(() => DateTime, nullable)
  @Column.instant(nullable)
  cancelledAt!: Instant | null;

  @Field(() => DateTime)
  @Column.instant()
  updatedAt!: Instant;
}

export function aboutInvoice({ invoice }: { invoice: Invoice }): Subject {
  return { type: 'Invoice', id: invoice.id, name: invoice.code };
}
