import { Entity } from '@mikro-orm/decorators/legacy';
import type { Instant } from '../../../kernel/clock.ts';
import { Column } from '../../../kernel/database/columns.ts';
import { References } from '../../../kernel/database/references.ts';
import { Tenant } from '../../tenants/tenant.entity.ts';

/** A gateway's payment page, kept so that every visit leads to the same one. */
@Entity({ tableName: 'checkouts' })
export class Checkout {
  @Column.uuid({ primary: true })
  subjectId!: string;

  @Column.text({ primary: true })
  gateway!: string;

  @References(() => Tenant)
  tenantId!: string;

  @Column.text()
  url!: string;

  @Column.instant()
  expiresAt!: Instant;
}
