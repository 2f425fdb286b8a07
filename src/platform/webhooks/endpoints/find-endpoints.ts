import type { Context, Transaction } from '../../../kernel/context.ts';
import { tenantOf } from '../../../kernel/context.ts';
import type { Sql } from '../../../kernel/database/sql.ts';
import { empty, sql } from '../../../kernel/database/sql.ts';
import { findOwnedWith } from '../../../kernel/database/tenant-owned.ts';
import type { Product } from '../../../kernel/module.ts';
import type { SharedScope } from '../../../kernel/rest/surface.ts';
import { WebhookEndpoint } from './endpoint.entity.ts';

/** A surface that offers this scope lets its keys manage the endpoints of its own products. */
export const manageWebhooks: SharedScope = {
  name: 'webhooks:manage',
  description: "Manage this API's webhook endpoints, and read and resend their deliveries.",
};

export function managedProducts({ actor, catalog }: Context): string[] {
  const isOwnProduct = ({ surface }: Product): boolean =>
    actor.kind !== 'key' || surface?.name === actor.surface;
  return catalog.products.filter(isOwnProduct).map(({ name }) => name);
}

export function isManaged(ctx: Context): Sql {
  return sql`and product = any(${managedProducts(ctx)})`;
}

/** A deleted endpoint's row stays for the history, but cannot be found or changed. */
export function isLive(ctx: Context): Sql {
  return sql`and status <> 'deleted' ${isManaged(ctx)}`;
}

export function findEndpoint(ctx: Context, id: string, locking = empty): Promise<WebhookEndpoint> {
  return findOwnedWith(ctx, WebhookEndpoint, id, sql`${isLive(ctx)} ${locking}`);
}

export function lockEndpoint(tx: Transaction, id: string): Promise<WebhookEndpoint> {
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
