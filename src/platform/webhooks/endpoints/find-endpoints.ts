import type { Context } from '../../../kernel/context.ts';
import { tenantOf } from '../../../kernel/context.ts';
import { empty, sql } from '../../../kernel/database/sql.ts';
import { findOwned } from '../../../kernel/database/tenant-owned.ts';
import { WebhookEndpoint } from './endpoint.entity.ts';

/** A deleted endpoint's row stays for the history, but cannot be found or changed. */
export const NOT_DELETED = sql`and status <> 'deleted'`;

export function findEndpoint(ctx: Context, id: string, locking = empty): Promise<WebhookEndpoint> {
  return findOwned(ctx, WebhookEndpoint, id, sql`${NOT_DELETED} ${locking}`);
}

export function lockEndpoint(tx: Context, id: string): Promise<WebhookEndpoint> {
  return findEndpoint(tx, id, sql`for no key update`);
}

export function activeEndpoints(ctx: Context): Promise<WebhookEndpoint[]> {
  return ctx.db.select(
    WebhookEndpoint,
    sql`where tenant_id = ${tenantOf(ctx)} and status = 'active'`,
  );
}

export function countEndpoints(ctx: Context): Promise<number> {
  return ctx.db.em.count(WebhookEndpoint, { tenantId: tenantOf(ctx), status: { $ne: 'deleted' } });
}
