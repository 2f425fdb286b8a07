import type { ColumnOptions } from './columns.ts';
import { Column } from './columns.ts';
import type { EntityClass } from './database.ts';

interface ReferenceOptions extends ColumnOptions {
  onDelete?: 'cascade';
}

export interface Reference {
  owner: EntityClass;
  property: string;
  target: () => EntityClass;
  onDelete: 'cascade' | undefined;
}

/** Every declared foreign key, for the tool that compares entities with migrations. */
export const references: Reference[] = [];

/**
 * An id column with a foreign key. When the target belongs to a tenant, the key includes
 * `tenant_id`, so no row can point into another tenant. MikroORM's own relations would turn such
 * a key into a tuple; this keeps it a plain id.
 */
export function References(
  target: () => EntityClass,
  { onDelete, ...options }: ReferenceOptions = {},
): PropertyDecorator {
  return (prototype, property) => {
    const owner = prototype.constructor as EntityClass;
    references.push({ owner, property: String(property), target, onDelete });
    Column.uuid(options)(prototype, property);
  };
}
