import { Entity, Unique } from '@mikro-orm/decorators/legacy';
import { Pii } from '../../../kernel/access/directives.ts';
import { Column, nullable } from '../../../kernel/database/columns.ts';
import { TenantOwned } from '../../../kernel/database/tenant-owned.ts';
import { BelongsToTenant } from '../../../platform/tenants/belongs-to-tenant.ts';
import { BUYER } from './buyer-details.ts';

/**
 * One person, known by their phone. Names and e-mail addresses stay on each order: anyone can
 * type someone else's phone, and must neither change nor learn what that person gave before.
 */
@Entity({ tableName: 'buyers' })
@BelongsToTenant()
@Unique({ properties: ['phone', 'tenantId'] })
export class Buyer extends TenantOwned {
  /** E.164. Null once the person has been erased. */
  @Pii({ mask: 'phone', of: BUYER, by: 'id' })
  @Column.text(nullable)
  phone!: string | null;
}
