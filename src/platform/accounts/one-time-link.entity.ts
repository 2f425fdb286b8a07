import { Entity } from '@mikro-orm/decorators/legacy';
import { Role } from '../../kernel/actor.ts';
import type { Instant } from '../../kernel/clock.ts';
import { Column, nullable } from '../../kernel/database/columns.ts';
import { References } from '../../kernel/database/references.ts';
import { Tenant } from '../tenants/tenant.entity.ts';

export type LinkPurpose = 'setup' | 'invitation' | 'reset';

@Entity({ tableName: 'one_time_links' })
export class OneTimeLink {
  /** The digest of the link's token. */
  @Column.text({ primary: true })
  id!: string;

  @Column.text()
  purpose!: LinkPurpose;

  @References(() => Tenant, nullable)
  tenantId!: string | null;

  @Column.text(nullable)
  email!: string | null;

  @Column.oneOf(Role, nullable)
  role!: Role | null;

  @Column.instant()
  expiresAt!: Instant;
}
