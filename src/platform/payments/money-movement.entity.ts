import { Check, Entity, Index, Unique } from '@mikro-orm/decorators/legacy';
import { Field, ObjectType } from 'type-graphql';
import { Column, nullable } from '../../kernel/database/columns.ts';
import { TenantOwned } from '../../kernel/database/tenant-owned.ts';
import type { Enum } from '../../kernel/graphql/enums.ts';
import { defineEnum } from '../../kernel/graphql/enums.ts';
import { Cents, Currency } from '../../kernel/graphql/scalars.ts';
import { BelongsToTenant } from '../tenants/belongs-to-tenant.ts';

export const MovementKind = defineEnum('MovementKind', ['payment', 'refund']);
export type MovementKind = Enum<typeof MovementKind>;

export const PaymentMethod = defineEnum('PaymentMethod', [
  'manual',
  'cash',
  'import',
  'mercado_pago',
  'stripe',
]);
export type PaymentMethod = Enum<typeof PaymentMethod>;

/** The ledger. A trigger refuses updates and deletes: a mistake is undone by another movement. */
@Entity({ tableName: 'money_movements' })
@BelongsToTenant()
@Check({ name: 'money_movements_amount_check', expression: 'amount_cents > 0' })
@Index({ properties: ['tenantId', 'createdAt'] })
@Index({ properties: ['subjectId'] })
@Unique({
  name: 'money_movements_counted_once',
  properties: ['externalId', 'method', 'tenantId'],
  where: 'external_id is not null',
})
@ObjectType({ simpleResolvers: true, description: 'Money that came in or went back.' })
export class MoneyMovement extends TenantOwned {
  @Column.text()
  product!: string;

  /** What sales are grouped by, such as a raffle. */
  @Column.uuid()
  accountId!: string;

  /** What was paid for, such as an order. */
  @Column.uuid()
  subjectId!: string;

  @Field(() => MovementKind)
  @Column.oneOf(MovementKind)
  kind!: MovementKind;

  @Field(() => Cents)
  @Column.bigint()
  amountCents!: number;

  @Field(() => Currency)
  @Column.text()
  currency!: string;

  @Field(() => PaymentMethod)
  @Column.oneOf(PaymentMethod)
  method!: PaymentMethod;

  @Field(() => String, { ...nullable, description: "The gateway's id of the payment." })
  @Column.text(nullable)
  externalId!: string | null;

  /** The user who recorded it. */
  @Column.uuid(nullable)
  recordedBy!: string | null;
}
