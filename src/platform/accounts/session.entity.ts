import { Entity, Index } from '@mikro-orm/decorators/legacy';
import type { Instant } from '../../kernel/clock.ts';
import { Column, nullable } from '../../kernel/database/columns.ts';
import { References } from '../../kernel/database/references.ts';
import { Tenant } from '../tenants/tenant.entity.ts';
import { User } from './user.entity.ts';

@Entity({ tableName: 'sessions' })
@Index({ properties: ['userId'] })
export class Session {
  /** The digest of the cookie's value. */
  @Column.text({ primary: true })
  id!: string;

  @References(() => User)
  userId!: string;

  /** The tenant that the session acts for, while the user is still its member. */
  @References(() => Tenant, nullable)
  tenantId!: string | null;

  @Column.instant()
  expiresAt!: Instant;
}
