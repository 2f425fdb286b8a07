import { MetadataStorage } from '@mikro-orm/core';
import { snakeCase } from 'change-case';
import type { PiiMark } from '../../kernel/access/directives.ts';
import { piiMarks } from '../../kernel/access/directives.ts';
import type { EntityClass } from '../../kernel/database/database.ts';
import { TenantOwned } from '../../kernel/database/tenant-owned.ts';
import { ERASED } from './masks.ts';

/** A stored column's `@Pii`, with its defaults filled in. */
export interface PersonalColumn extends Omit<PiiMark, 'prototype' | 'erasedTo' | 'as'> {
  by: string;
  erasedTo: string | boolean | null;
  /** As reports and exports call it. */
  name: string;
}

/** The columns of one table that belong to a person, and the property that says to whom. */
export interface Holding {
  entity: EntityClass<TenantOwned>;
  by: string;
  columns: PersonalColumn[];
}

/** Throws if one of the entity's marks could not be honoured. */
export function personalColumnsOf(entity: EntityClass): PersonalColumn[] {
  const row = new entity();
  const marks = piiMarks.filter(({ prototype }) => row instanceof prototype.constructor);
  if (marks.length > 0 && !isTenantOwned(entity)) {
    throw new Error(`${entity.name} has @pii, so it must extend TenantOwned.`);
  }
  return marks.map((mark) => ({
    ...mark,
    by: mark.by ?? 'personId',
    erasedTo: erasedValueOf(mark),
    name: snakeCase(mark.as ?? mark.property),
  }));
}

/** Everywhere that one kind of person's data is stored. */
export function holdingsOf(entities: EntityClass[], personKind: string): Holding[] {
  return entities.filter(isTenantOwned).flatMap((entity) => {
    const theirs = personalColumnsOf(entity).filter(({ of }) => of === personKind);
    return [...Map.groupBy(theirs, ({ by }) => by)].map(([by, columns]) => ({
      entity,
      by,
      columns,
    }));
  });
}

function isTenantOwned(entity: EntityClass): entity is EntityClass<TenantOwned> {
  return entity.prototype instanceof TenantOwned;
}

function erasedValueOf({ prototype, property, erasedTo }: PiiMark): PersonalColumn['erasedTo'] {
  const owner = prototype.constructor;
  const declared = Object.values(MetadataStorage.getMetadata());
  const column = declared.find((entity) => entity.class === owner)?.properties[property];
  if (!column) throw new Error(`${owner.name}.${property} has @pii, but is not a column.`);
  if (erasedTo !== undefined) return erasedTo;
  if (column.nullable) return null;
  if (column.type === 'text') return ERASED;
  throw new Error(`${owner.name}.${property} cannot be null, so its @pii needs erasedTo.`);
}
