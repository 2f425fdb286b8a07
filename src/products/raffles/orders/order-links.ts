import type { Context, Services } from '../../../kernel/context.ts';
import { sql } from '../../../kernel/database/sql.ts';
import { notFound } from '../../../kernel/errors.ts';
import { isSameSecret } from '../../../kernel/same-secret.ts';
import { visiting } from '../../../platform/tenants/current-tenant.ts';
import { Order } from './order.entity.ts';

const ID_LENGTH = 32;

/** The order's id and a signature of it. Whoever has it acts as the order's buyer. */
export function orderToken({ keyring }: Services, orderId: string): string {
  const id = orderId.replaceAll('-', '');
  return id + keyring.digest(`order ${id}`).slice(0, 22);
}

export function orderUrl(services: Services, orderId: string): string {
  return `${services.config.publicUrl}/o/${orderToken(services, orderId)}`;
}

/** The order behind a link, with a context for acting as its buyer. */
export async function visitOrder(
  ctx: Context,
  token: string,
  intent: 'read' | 'change',
): Promise<{ visit: Context; order: Order }> {
  const id = token.slice(0, ID_LENGTH);
  const [order] = isSameSecret(token, orderToken(ctx, id))
    ? await ctx.db.select(Order, sql`where id = ${id}`)
    : [];
  if (!order) throw notFound('Order');
  return { order, visit: await visiting(ctx, order.tenantId, intent) };
}
