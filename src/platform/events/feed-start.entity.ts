import { Entity } from '@mikro-orm/decorators/legacy';
import { Column } from '../../kernel/database/columns.ts';
import { References } from '../../kernel/database/references.ts';
import { Tenant } from '../tenants/tenant.entity.ts';

/** Where a tenant's feed begins after pruning. A cursor from before it would miss events. */
@Entity({ tableName: 'feed_starts' })
export class FeedStart {
  @References(() => Tenant, { primary: true })
  tenantId!: string;

  @Column.bigint()
  prunedThrough!: number;
}
