import { Entity } from '@mikro-orm/decorators/legacy';
import { Column } from '../../kernel/database/columns.ts';
import { References } from '../../kernel/database/references.ts';
import { Tenant } from '../tenants/tenant.entity.ts';

@Entity({ tableName: 'quota_usage' })
export class QuotaUsage {
  @References(() => Tenant, { primary: true })
  tenantId!: string;

  /** The name of the plan's limit. */
  @Column.text({ primary: true })
  quota!: string;

  /** In UTC. */
  @Column.date({ primary: true })
  day!: string;

  @Column.bigint()
  used!: number;
}
