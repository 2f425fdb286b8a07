import type { EntityClass } from '../../kernel/database/database.ts';
import { references } from '../../kernel/database/references.ts';
import { Tenant } from './tenant.entity.ts';

/** A foreign key on `tenantId`, for a table that reaches its tenant through no other key. */
export function BelongsToTenant(): (owner: EntityClass) => void {
  return (owner) => {
    references.push({ owner, property: 'tenantId', target: () => Tenant, onDelete: undefined });
  };
}
