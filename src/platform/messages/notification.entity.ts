import { Entity, Index } from '@mikro-orm/decorators/legacy';
import { Field, ID, ObjectType } from 'type-graphql';
import type { Instant } from '../../kernel/clock.ts';
import { Column, nullable } from '../../kernel/database/columns.ts';
import { TenantOwned } from '../../kernel/database/tenant-owned.ts';
import { DateTime } from '../../kernel/graphql/scalars.ts';
import { BelongsToTenant } from '../tenants/belongs-to-tenant.ts';

@Entity({ tableName: 'notifications' })
@BelongsToTenant()
@Index({ properties: ['tenantId', 'createdAt', 'id'] })
@ObjectType({
  simpleResolvers: true,
  description: "A notice to the owners, in their country's language.",
})
export class Notification extends TenantOwned {
  @Field(() => String, { description: 'Such as `endpoint_disabled`.' })
  @Column.text()
  kind!: string;

  @Field(() => ID, { description: 'What it is about.' })
  @Column.uuid()
  subjectId!: string;

  @Field(() => String)
  @Column.text()
  title!: string;

  @Field(() => String)
  @Column.text()
  text!: string;

  @Field(() => DateTime, {
    ...nullable,
    description: 'When a mail server accepted it for an owner.',
  })
  @Column.instant(nullable)
  emailedAt!: Instant | null;

  @Field(() => DateTime, nullable)
  @Column.instant(nullable)
  readAt!: Instant | null;
}
