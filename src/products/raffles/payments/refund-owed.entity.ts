import { Entity, Index } from '@mikro-orm/decorators/legacy';
import { Field, ID, ObjectType } from 'type-graphql';
import type { Instant } from '../../../kernel/clock.ts';
import { Column, nullable } from '../../../kernel/database/columns.ts';
import { References } from '../../../kernel/database/references.ts';
import { TenantOwned } from '../../../kernel/database/tenant-owned.ts';
import type { Enum } from '../../../kernel/graphql/enums.ts';
import { defineEnum } from '../../../kernel/graphql/enums.ts';
import { Cents, Currency, DateTime } from '../../../kernel/graphql/scalars.ts';
import { Order } from '../orders/order.entity.ts';

export const RefundReason = defineEnum('RefundReason', [
  'late_payment',
  'duplicate_payment',
  'wrong_amount',
  'raffle_cancelled',
]);
export type RefundReason = Enum<typeof RefundReason>;

@Entity({ tableName: 'refunds_owed' })
@Index({ properties: ['tenantId', 'createdAt', 'id'], where: 'settled_at is null' })
@Index({ properties: ['orderId'] })
@ObjectType({ simpleResolvers: true, description: 'Money that the organization has to give back.' })
export class RefundOwed extends TenantOwned {
  @Field(() => ID)
  @Column.uuid()
  raffleId!: string;

  @Field(() => ID)
  @References(() => Order)
  orderId!: string;

  @Field(() => RefundReason)
  @Column.oneOf(RefundReason)
  reason!: RefundReason;

  @Field(() => Cents)
  @Column.bigint()
  amountCents!: number;

  @Field(() => Currency)
  @Column.text()
  currency!: string;

  @Field(() => DateTime, nullable)
  @Column.instant(nullable)
  settledAt!: Instant | null;
}
