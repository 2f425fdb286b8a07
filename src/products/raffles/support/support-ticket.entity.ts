import { Entity, Index, Unique } from '@mikro-orm/decorators/legacy';
import { Field, ID, ObjectType } from 'type-graphql';
import { Pii } from '../../../kernel/access/directives.ts';
import type { Instant } from '../../../kernel/clock.ts';
import { Column, nullable } from '../../../kernel/database/columns.ts';
import { References } from '../../../kernel/database/references.ts';
import { TenantOwned } from '../../../kernel/database/tenant-owned.ts';
import type { Enum } from '../../../kernel/graphql/enums.ts';
import { defineEnum } from '../../../kernel/graphql/enums.ts';
import { DateTime } from '../../../kernel/graphql/scalars.ts';
import { User } from '../../../platform/accounts/user.entity.ts';
import { BelongsToTenant } from '../../../platform/tenants/belongs-to-tenant.ts';
import { BUYER } from '../buyers/buyer-details.ts';
import { Buyer } from '../buyers/buyer.entity.ts';
import { Order } from '../orders/order.entity.ts';

export const SupportScope = defineEnum('SupportScope', ['buyer_org', 'org_platform'], {
  description: 'From a buyer to the organization, or from the organization to the operator.',
});
export type SupportScope = Enum<typeof SupportScope>;

export const SupportStatus = defineEnum(
  'SupportStatus',
  ['open', 'in_progress', 'waiting', 'resolved', 'closed'],
  {
    description:
      'A message from whoever opened it reopens a waiting or resolved ticket. A closed one takes none.',
  },
);
export type SupportStatus = Enum<typeof SupportStatus>;

export const SupportPriority = defineEnum('SupportPriority', ['low', 'normal', 'high', 'urgent']);
export type SupportPriority = Enum<typeof SupportPriority>;

export const SupportCategory = defineEnum('SupportCategory', [
  'buyer_payment',
  'buyer_tickets',
  'buyer_prize',
  'privacy',
  'billing',
  'technical',
  'other',
]);
export type SupportCategory = Enum<typeof SupportCategory>;

@Entity({ tableName: 'support_tickets' })
@BelongsToTenant()
@Unique({ properties: ['tenantId', 'serial'] })
@Index({ properties: ['tenantId', 'createdAt', 'id'] })
@Index({ properties: ['createdAt', 'id'], where: { scope: 'org_platform' } })
@Index({ properties: ['orderId'] })
@Index({ properties: ['personId'] })
@ObjectType({ simpleResolvers: true })
export class SupportTicket extends TenantOwned {
  @Column.integer()
  serial!: number;

  @Field(() => SupportScope)
  @Column.oneOf(SupportScope)
  scope!: SupportScope;

  @Field(() => SupportStatus)
  @Column.oneOf(SupportStatus)
  status!: SupportStatus;

  @Field(() => SupportPriority)
  @Column.oneOf(SupportPriority)
  priority!: SupportPriority;

  @Field(() => SupportCategory)
  @Column.oneOf(SupportCategory)
  category!: SupportCategory;

  @Field(() => String)
  @Pii({ mask: 'text', of: BUYER })
  @Column.text()
  subject!: string;

  @Field(() => ID, { ...nullable, description: 'The id of a user.' })
  @References(() => User, nullable)
  assigneeId!: string | null;

  @Field(() => ID, nullable)
  @References(() => Order, nullable)
  orderId!: string | null;

  /** The buyer, if one opened it. */
  @References(() => Buyer, nullable)
  personId!: string | null;

  @Field(() => DateTime)
  @Column.instant()
  updatedAt!: Instant;
}

export function ticketNumber({ serial }: Pick<SupportTicket, 'serial'>): string {
  return `T-${String(serial).padStart(6, '0')}`;
}
