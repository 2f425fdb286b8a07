import { Check, Entity, Index } from '@mikro-orm/decorators/legacy';
import { Field, ObjectType } from 'type-graphql';
import { Column, nullable } from '../../kernel/database/columns.ts';
import { TenantOwned } from '../../kernel/database/tenant-owned.ts';
import type { Enum } from '../../kernel/graphql/enums.ts';
import { defineEnum } from '../../kernel/graphql/enums.ts';
import { Cents, Currency } from '../../kernel/graphql/scalars.ts';
import { BelongsToTenant } from '../tenants/belongs-to-tenant.ts';

export const MovementKind = defineEnum('MovementKind', ['payment', 'refund']);
export type MovementKind = Enum<typeof MovementKind>;

/** The ledger. A trigger refuses updates and deletes: a mistake is undone by another movement. */
@Entity({ tableName: 'money_movements' })
@BelongsToTenant()
@Check({ name: 'money_movements_amount_check', expression: 'amount_cents > 0' })
@Index({ properties: ['tenantId', 'createdAt'] })
@Index({ properties: ['subjectId'] })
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

  /** The user who recorded it. */
  @Column.uuid(nullable)
  recordedBy!: string | null;
}
