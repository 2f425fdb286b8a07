import type { Context, Services } from '../../kernel/context.ts';
import type { EntityClass } from '../../kernel/database/database.ts';
import { TenantOwned } from '../../kernel/database/tenant-owned.ts';
import { notFound } from '../../kernel/errors.ts';
import { isSameSecret } from '../../kernel/same-secret.ts';
import { visiting } from './current-tenant.ts';

const ID_LENGTH = 32;

interface Links<Row> {
  tokenOf: (services: Services, id: string) => string;
  urlOf: (services: Services, id: string) => string;
  /** The row behind a link, with a context for acting as its visitor. */
  visit<Current extends Context>(
    ctx: Current,
    token: string,
    intent: 'read' | 'change',
  ): Promise<{ visit: Current; row: Row }>;
}

/** Links that open one row to whoever has them. A token is the row's id and a signature of it. */
export function defineLinks<Row extends TenantOwned>(
  kind: string,
  entity: EntityClass<Row>,
  path: string,
): Links<Row> {
  const tokenOf = ({ keyring }: Services, rowId: string): string => {
    const id = rowId.replaceAll('-', '');
    return id + keyring.digest(`${kind} ${id}`).slice(0, 22);
  };
  return {
    tokenOf,
    urlOf: (services, id) => `${services.config.publicUrl}${path}/${tokenOf(services, id)}`,
    async visit(ctx, token, intent) {
      const id = token.slice(0, ID_LENGTH);
      const isSigned = isSameSecret(token, tokenOf(ctx, id));
      const row = isSigned && (await ctx.db.acrossTenants.em.findOne<TenantOwned>(entity, { id }));
      if (!row) throw notFound(entity.name);
      return { row: row as Row, visit: await visiting(ctx, row.tenantId, intent) };
    },
  };
}
