import { Entity, Index, Unique } from '@mikro-orm/decorators/legacy';
import { Field, Int, ObjectType } from 'type-graphql';
import { Column } from '../../../kernel/database/columns.ts';
import { TenantOwned } from '../../../kernel/database/tenant-owned.ts';
import { Cents } from '../../../kernel/graphql/scalars.ts';
import { BelongsToTenant } from '../../../platform/tenants/belongs-to-tenant.ts';

/** Its key makes a tenant hear of each revision of a result once, however often the job runs. */
@Entity({ tableName: 'lottery_announcements' })
@BelongsToTenant()
@Unique({ properties: ['lottery', 'number', 'revision', 'tenantId'] })
@Index({ properties: ['tenantId', 'createdAt', 'id'] })
@ObjectType({
  simpleResolvers: true,
  description: "How the organization's games did in a new result.",
})
export class LotteryAnnouncement extends TenantOwned {
  @Field(() => String)
  @Column.text()
  lottery!: string;

  @Field(() => Int)
  @Column.integer()
  number!: number;

  @Column.integer()
  revision!: number;

  @Field(() => Int)
  @Column.integer()
  checked!: number;

  @Field(() => Int)
  @Column.integer()
  winning!: number;

  @Field(() => Cents, { description: 'Of the prizes whose amount was known then.' })
  @Column.bigint()
  amountCents!: number;
}
