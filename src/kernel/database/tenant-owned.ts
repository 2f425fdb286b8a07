import { Entity } from '@mikro-orm/decorators/legacy';
import { Field, ID, ObjectType } from 'type-graphql';
import type { Instant } from '../clock.ts';
import { now } from '../clock.ts';
import { withoutUndefined } from '../collections.ts';
import type { Context, Transaction } from '../context.ts';
import { tenantOf } from '../context.ts';
import { notFound } from '../errors.ts';
import { DateTime } from '../graphql/scalars.ts';
import { isId, newId } from '../ids.ts';
import { Column } from './columns.ts';
import type { EntityClass } from './database.ts';
import { lockById, selectByKey } from './rows.sql.ts';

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
): Promise<Row> {
  const row = isId(id) && (await selectByKey(ctx, entity, 'id', id));
  if (!row) throw notFound(entity.name);
  return row;
}

/** Keeps other writers out until the commit, but not rows that refer to this one. */
export async function lockOwned<Row extends TenantOwned>(
  tx: Transaction,
  entity: EntityClass<Row>,
  id: string,
): Promise<Row> {
  const row = isId(id) && (await lockById(tx, entity, id));
  if (!row) throw notFound(entity.name);
  return row;
}

/** Makes the same changes to stored rows and to the objects that were read from them. */
export async function updateOwned<Row extends TenantOwned>(
  ctx: Context,
  entity: EntityClass<Row>,
  rows: Row[],
  changes: NoInfer<Partial<Row>>,
): Promise<void> {
  const given = withoutUndefined(changes);
  if (Object.keys(given).length === 0) return;
  const ids = rows.map(({ id }) => id);
  await ctx.db.em.nativeUpdate<TenantOwned>(entity, { id: { $in: ids } }, { ...given });
  for (const row of rows) Object.assign(row, given);
}
