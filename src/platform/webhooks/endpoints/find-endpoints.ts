import type { Context, Transaction } from '../../../kernel/context.ts';
import { tenantOf } from '../../../kernel/context.ts';
import { findOwned, lockOwned } from '../../../kernel/database/tenant-owned.ts';
import { notFound } from '../../../kernel/errors.ts';
import type { Product } from '../../../kernel/module.ts';
import type { SharedScope } from '../../../kernel/rest/surface.ts';
import { WebhookEndpoint } from './endpoint.entity.ts';

/** A surface that offers this scope lets its keys manage the endpoints of its own products. */
export const manageWebhooks: SharedScope = {
  name: 'webhooks:manage',
  description: [
    "Manage this API's webhook endpoints, and read and resend their deliveries.",
    'Gerenciar os endpoints de webhook desta API, e ler e reenviar suas entregas.',
    'Administrar los endpoints de webhook de esta API, y leer y reenviar sus entregas.',
  ],
};

export function managedProducts({ actor, catalog }: Context): string[] {
  const isOwnProduct = ({ surface }: Product): boolean =>
    actor.kind !== 'key' || surface?.name === actor.surface;
  return catalog.products.filter(isOwnProduct).map(({ name }) => name);
}

/** A deleted endpoint's row stays for its history, which is all that can be read of it. */
export async function findEndpointEvenIfDeleted(
  ctx: Context,
  id: string,
): Promise<WebhookEndpoint> {
  return requireManaged(ctx, await findOwned(ctx, WebhookEndpoint, id));
}

export async function findEndpoint(ctx: Context, id: string): Promise<WebhookEndpoint> {
  return requireNotDeleted(await findEndpointEvenIfDeleted(ctx, id));
}

export async function lockEndpoint(tx: Transaction, id: string): Promise<WebhookEndpoint> {
  return requireNotDeleted(requireManaged(tx, await lockOwned(tx, WebhookEndpoint, id)));
}

export function countEndpoints(ctx: Context): Promise<number> {
  return ctx.db.em.count(WebhookEndpoint, { tenantId: tenantOf(ctx), status: { $ne: 'deleted' } });
}

function requireManaged(ctx: Context, endpoint: WebhookEndpoint): WebhookEndpoint {
  if (!managedProducts(ctx).includes(endpoint.product)) throw notFound(WebhookEndpoint.name);
  return endpoint;
}

function requireNotDeleted(endpoint: WebhookEndpoint): WebhookEndpoint {
  if (endpoint.status === 'deleted') throw notFound(WebhookEndpoint.name);
  return endpoint;
}
