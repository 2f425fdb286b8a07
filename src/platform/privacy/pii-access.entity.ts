import { Entity, Index } from '@mikro-orm/decorators/legacy';
import { Field, ID, ObjectType } from 'type-graphql';
import { Column, nullable } from '../../kernel/database/columns.ts';
import { TenantOwned } from '../../kernel/database/tenant-owned.ts';
import { BelongsToTenant } from '../tenants/belongs-to-tenant.ts';

@Entity({ tableName: 'pii_access_log' })
@BelongsToTenant()
@Index({ properties: ['tenantId', 'createdAt', 'id'] })
@Index({ properties: ['personId', 'createdAt', 'id'] })
@ObjectType({ simpleResolvers: true, description: "One reveal of one person's data." })
export class PiiAccess extends TenantOwned {
  @Field(() => String, { description: 'Such as `buyer`.' })
  @Column.text()
  personKind!: string;

  @Field(() => ID)
  @Column.uuid()
  personId!: string;

  @Field(() => String, { description: '`key`, `user`, or `webhook` with the id of its consent.' })
  @Column.text()
  actorKind!: string;

  @Field(() => ID, nullable)
  @Column.uuid(nullable)
  actorId!: string | null;

  @Field(() => String, { description: 'The field that was asked to reveal, such as `orders`.' })
  @Column.text()
  via!: string;

  @Field(() => String, nullable)
  @Column.text(nullable)
  requestId!: string | null;
}
