import { Entity } from '@mikro-orm/decorators/legacy';
import { Field, ID, ObjectType } from 'type-graphql';
import type { Instant } from '../clock.ts';
import { now } from '../clock.ts';
import { withoutUndefined } from '../collections.ts';
import type { Context } from '../context.ts';
import { tenantOf } from '../context.ts';
import { notFound } from '../errors.ts';
import { DateTime } from '../graphql/scalars.ts';
import { isId, newId } from '../ids.ts';
import { Column } from './columns.ts';
import type { EntityClass } from './database.ts';
import type { Sql } from './sql.ts';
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

/**
 * The tenant condition for a lookup by a sharper key. `is true` keeps the planner off the tenant's
 * list indexes, which it prefers for a tenant that its statistics do not know yet.
 */
export function isOwn(ctx: Context): Sql {
  return sql`(tenant_id = ${tenantOf(ctx)}) is true`;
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
  const where = sql`where id = ${id} and ${isOwn(ctx)} ${locking}`;
  const [row] = isId(id) ? await ctx.db.selectByKey(entity, where) : [];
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
  const ids = rows.map(({ id }) => id);
  await ctx.db.query(
    sql`${ctx.db.table(entity).update(changes)} where id = any(${ids}) and ${isOwn(ctx)}`,
  );
  for (const row of rows) Object.assign(row, withoutUndefined(changes));
}
