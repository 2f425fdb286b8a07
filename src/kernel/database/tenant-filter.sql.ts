import type { FilterDef } from '@mikro-orm/core';
import { raw } from '@mikro-orm/core';
import type { EntityManager } from '@mikro-orm/postgresql';
import type { OperationNode } from 'kysely';
import { sql as expression } from 'kysely';
import type { Context } from '../context.ts';
import type { Sql } from './sql.ts';
import { sql } from './sql.ts';

/*
 * The tenant condition, for each of the three ways to the database. `coalesce` hides it from the
 * planner, which would otherwise prefer the list index of a tenant that its statistics do not know
 * yet to a sharper key. A query that has no sharper key names `tenantId` as its own.
 */

/** Whose rows may be seen. Without a tenant, asking for a table that has one is a mistake. */
export type TenantScope = { tenantId: string | undefined } | 'across tenants';

export function requireTenant({ tenantId }: { tenantId?: string }, entityName: string): string {
  if (tenantId) return tenantId;
  throw new Error(`${entityName} belongs to tenants. Act for one, or use db.acrossTenants.`);
}

export function hasTenant(em: EntityManager, entityName: string): boolean {
  return em.getMetadata().getByClassName(entityName, false)?.properties.tenantId !== undefined;
}

export function entityManagerFilter(scope: { tenantId: string | undefined }): FilterDef {
  return {
    name: 'tenant',
    args: false,
    cond(_args, _type, em: EntityManager, _options, entityName = '') {
      if (!hasTenant(em, entityName)) return {};
      return { [raw('coalesce(tenant_id = ?, false)', [requireTenant(scope, entityName)])]: [] };
    },
  };
}

export function kyselyCondition(table: string, tenantId: string): OperationNode {
  return expression`coalesce(${expression.ref(`${table}.tenantId`)} = ${tenantId}, false)`.toOperationNode();
}

/** No filter reaches into hand-written SQL, so each statement there says this itself. */
export function isOwn({ actor }: Context): Sql {
  return sql`coalesce(tenant_id = ${requireTenant(actor.standing ?? {}, 'This table')}, false)`;
}
