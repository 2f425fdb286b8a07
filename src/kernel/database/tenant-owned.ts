import type { EntityData, FilterQuery } from '@mikro-orm/core';
import { Entity } from '@mikro-orm/decorators/legacy';
import { Field, ID, ObjectType } from 'type-graphql';
import type { Instant } from '../clock.ts';
import { now } from '../clock.ts';
import type { Context } from '../context.ts';
import { tenantOf } from '../context.ts';
import { notFound } from '../errors.ts';
import { DateTime } from '../graphql/scalars.ts';
import { isId, newId } from '../ids.ts';
import { Column } from './columns.ts';
import type { EntityClass } from './database.ts';
import { empty, sql } from './sql.ts';

/** The tenant is part of the primary key, so foreign keys to these rows carry it too. */
@Entity({ abstract: true })
@ObjectType({ simpleResolvers: true })
export abstract class TenantOwned {
  @Field(() => ID)
  @Column.uuid({ primary: true })
  id!: string;

  @Column.uuid({ primary: true })
  tenantId!: string;

  @Field(() => DateTime)
  @Column.instant()
  createdAt!: Instant;
}

/** The common fields of a new row of the caller's tenant. */
export function newOwned(ctx: Context): TenantOwned {
  return { id: newId(), tenantId: tenantOf(ctx), createdAt: now(ctx.clock) };
}

/** Another tenant's id, a malformed id and an unknown id are all just not found. */
export async function findOwned<Row extends TenantOwned>(
  ctx: Context,
  entity: EntityClass<Row>,
  id: string,
  locking = empty,
): Promise<Row> {
  const where = sql`where id = ${id} and tenant_id = ${tenantOf(ctx)} ${locking}`;
  const [row] = isId(id) ? await ctx.db.select(entity, where) : [];
  if (!row) throw notFound(entity.name);
  return row;
}

/** Keeps other writers out until the commit, but not rows that refer to this one. */
export function lockOwned<Row extends TenantOwned>(
  tx: Context,
  entity: EntityClass<Row>,
  id: string,
): Promise<Row> {
  return findOwned(tx, entity, id, sql`for no key update`);
}

/** Makes the same changes to stored rows and to the objects that were read from them. */
export async function updateOwned<Row extends TenantOwned>(
  ctx: Context,
  entity: EntityClass<Row>,
  rows: Row[],
  changes: NoInfer<Partial<Row>>,
): Promise<void> {
  const where = { id: { $in: rows.map(({ id }) => id) }, tenantId: tenantOf(ctx) };
  await ctx.db.em.nativeUpdate(entity, where as FilterQuery<Row>, changes as EntityData<Row>);
  for (const row of rows) Object.assign(row, changes);
}
