import type { Context } from '../../../kernel/context.ts';
import { tenantOf } from '../../../kernel/context.ts';
import { sql } from '../../../kernel/database/sql.ts';
import { WebhookEndpoint } from './endpoint.entity.ts';

/** Read with every event, in the round trip that writes it. */
export function activeEndpoints(ctx: Context): Promise<WebhookEndpoint[]> {
  const isActive = sql`where tenant_id = ${tenantOf(ctx)} and status = 'active'`;
  return ctx.db.sql.query(ctx.db.table(WebhookEndpoint).select(isActive));
}
