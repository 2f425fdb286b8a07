import { Entity } from '@mikro-orm/decorators/legacy';
import { Column } from '../../kernel/database/columns.ts';
import { References } from '../../kernel/database/references.ts';
import { Tenant } from '../tenants/tenant.entity.ts';

@Entity({ tableName: 'daily_usage' })
export class DailyUsage {
  @References(() => Tenant, { primary: true })
  tenantId!: string;

  /** In UTC. */
  @Column.date({ primary: true })
  day!: string;

  /** Events that got at least one delivery. */
  @Column.integer()
  events!: number;

  /** `events` before the latest change, which lets one statement tell how many it granted. */
  @Column.integer()
  eventsBefore!: number;
}
