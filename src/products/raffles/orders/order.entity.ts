import { Entity, Index, Unique } from '@mikro-orm/decorators/legacy';
import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Pii } from '../../../kernel/access/directives.ts';
import type { Instant } from '../../../kernel/clock.ts';
import { Column, nullable } from '../../../kernel/database/columns.ts';
import { References } from '../../../kernel/database/references.ts';
import { TenantOwned } from '../../../kernel/database/tenant-owned.ts';
import type { Enum } from '../../../kernel/graphql/enums.ts';
import { defineEnum } from '../../../kernel/graphql/enums.ts';
import { Cents, Currency, DateTime } from '../../../kernel/graphql/scalars.ts';
import { withAmounts } from '../../../kernel/mutations/change.ts';
import type { Subject } from '../../../kernel/mutations/change.ts';
import { defineTransitions } from '../../../kernel/transitions.ts';
import { BUYER } from '../buyers/buyer-details.ts';
import { Buyer } from '../buyers/buyer.entity.ts';
import { orderProblems } from '../problems/order-problems.ts';
import { Raffle } from '../raffles/raffle.entity.ts';

export const OrderStatus = defineEnum('OrderStatus', [
  'pending',
  'paid',
  'expired',
  'cancelled',
  'refunded',
]);
export type OrderStatus = Enum<typeof OrderStatus>;

export const OrderChannel = defineEnum('OrderChannel', ['api', 'dashboard', 'web', 'import']);
export type OrderChannel = Enum<typeof OrderChannel>;

export const nextOrderStatus = defineTransitions(orderProblems.orderState, OrderStatus, {
  confirm: { from: ['pending'], to: 'paid' },
  cancel: { from: ['pending'], to: 'cancelled' },
  expire: { from: ['pending'], to: 'expired' },
  refund: { from: ['paid'], to: 'refunded' },
  extend: { from: ['pending'] },
  'accept a late payment for': { from: ['expired', 'cancelled'] },
});

@Entity({ tableName: 'orders' })
@Unique({ properties: ['code', 'tenantId'] })
@Unique({ properties: ['idempotencyKey', 'tenantId'] })
@Index({ properties: ['tenantId', 'createdAt', 'id'] })
@Index({ properties: ['tenantId', 'status', 'createdAt', 'id'] })
@Index({ properties: ['raffleId', 'createdAt', 'id'] })
@Index({ properties: ['raffleId', 'status', 'createdAt', 'id'] })
@Index({ properties: ['tenantId', 'updatedAt'] })
@Index({ properties: ['buyerId', 'raffleId'] })
@Index({ properties: ['expiresAt'], where: { status: 'pending' } })
@Index({ properties: ['visitorDigest'], where: 'visitor_digest is not null' })
@Index({ properties: ['browserDigest'], where: 'browser_digest is not null' })
@ObjectType({ simpleResolvers: true })
export class Order extends TenantOwned {
  @Field(() => String, { description: 'What the buyer quotes when paying.' })
  @Column.text()
  code!: string;

  @Field(() => ID)
  @References(() => Raffle)
  raffleId!: string;

  @Field(() => OrderStatus)
  @Column.oneOf(OrderStatus)
  status!: OrderStatus;

  @Field(() => Int)
  @Column.integer()
  qty!: number;

  @Field(() => [Int], { description: 'In ascending order.' })
  @Column.integers()
  numbers!: number[];

  @Field(() => Cents)
  @Column.bigint()
  totalCents!: number;

  @Field(() => Currency)
  @Column.text()
  currency!: string;

  @Field(() => OrderChannel)
  @Column.oneOf(OrderChannel)
  channel!: OrderChannel;

  @Field(() => String, { ...nullable, description: "The integrator's own reference." })
  @Pii({ mask: null, of: BUYER, by: 'buyerId' })
  @Column.text(nullable)
  externalRef!: string | null;

  @References(() => Buyer)
  buyerId!: string;

  @Pii({ mask: 'name', of: BUYER, by: 'buyerId', as: 'name' })
  @Column.text()
  buyerName!: string;

  @Pii({ mask: 'email', of: BUYER, by: 'buyerId', as: 'email' })
  @Column.text(nullable)
  buyerEmail!: string | null;

  @Pii({ mask: 'phone', of: BUYER, by: 'buyerId', as: 'phone', erasedTo: '' })
  @Column.text()
  buyerPhone!: string;

  @Field(() => Boolean)
  @Pii({ mask: null, of: BUYER, by: 'buyerId', erasedTo: false })
  @Column.boolean()
  whatsappConsent!: boolean;

  @Column.boolean({ lazy: true })
  ageConfirmed!: boolean;

  @Column.text({ ...nullable, lazy: true })
  idempotencyKey!: string | null;

  /** Tells a repeated request from another one under the same key. */
  @Pii({ mask: null, of: BUYER, by: 'buyerId', isDerived: true })
  @Column.text({ ...nullable, lazy: true })
  requestDigest!: string | null;

  /** Of the raffle and a web buyer's network address. Kept only while the order is pending. */
  @Column.text({ ...nullable, lazy: true })
  visitorDigest!: string | null;

  /** Of the raffle and that buyer's cookie, if one was sent. Kept as long. */
  @Column.text({ ...nullable, lazy: true })
  browserDigest!: string | null;

  @Field(() => DateTime, { ...nullable, description: 'When the hold ends. Null once paid.' })
  @Column.instant(nullable)
  expiresAt!: Instant | null;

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

export function aboutOrder({ order }: { order: Order }): Subject {
  return { type: 'Order', id: order.id, name: order.code };
}

export function totalOf({ totalCents, currency }: Order): {
  amountCents: number;
  currency: string;
} {
  return { amountCents: totalCents, currency };
}

/** For a change that took or returned the order's total. */
export function aboutOrderTotal({ order }: { order: Order }): Subject {
  return withAmounts(aboutOrder({ order }), [totalOf(order)]);
}
