import { Entity, Index, Unique } from '@mikro-orm/decorators/legacy';
import { Field, ObjectType } from 'type-graphql';
import { Role } from '../../kernel/actor.ts';
import { Column } from '../../kernel/database/columns.ts';
import { References } from '../../kernel/database/references.ts';
import { TenantOwned } from '../../kernel/database/tenant-owned.ts';
import { BelongsToTenant } from '../tenants/belongs-to-tenant.ts';
import { User } from './user.entity.ts';

@Entity({ tableName: 'members' })
@BelongsToTenant()
@Unique({ properties: ['userId', 'tenantId'] })
@Index({ properties: ['tenantId', 'createdAt', 'id'] })
@ObjectType({ simpleResolvers: true, description: "A user's place in an organization." })
export class Member extends TenantOwned {
  @References(() => User)
  userId!: string;

  @Field(() => Role)
  @Column.oneOf(Role)
  role!: Role;
}
