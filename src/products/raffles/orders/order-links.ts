import type { Context } from '../../../kernel/context.ts';
import { defineLinks } from '../../../platform/tenants/links.ts';
import { Order } from './order.entity.ts';

/** Whoever has an order's link acts as its buyer. */
const links = defineLinks('order', Order, '/o');

export const { tokenOf: orderToken, urlOf: orderUrl } = links;

export async function visitOrder<Current extends Context>(
  ctx: Current,
  token: string,
  intent: 'read' | 'change',
): Promise<{ visit: Current; order: Order }> {
  const { visit, row } = await links.visit(ctx, token, intent);
  return { visit, order: row };
}
