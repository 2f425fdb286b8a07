import { present } from '../../kernel/collections.ts';
import type { Context } from '../../kernel/context.ts';
import type { Sql } from '../../kernel/database/sql.ts';
import { sql } from '../../kernel/database/sql.ts';
import { isOwn } from '../../kernel/database/tenant-filter.sql.ts';

type Waiting = Record<'pendingOrders' | 'refundsOwed' | 'openSupportTickets', number>;

/** For the dashboard's overview. Each count stops at 1,000. */
export async function countWaiting(ctx: Context): Promise<Waiting> {
  const count = (rows: Sql): Sql =>
    sql`(select count(*) from (select from ${rows} and ${isOwn(ctx)} limit 1000) found)`;
  const [waiting] = await ctx.db.sql.query<Waiting>(sql`
    select ${count(sql`orders where status = 'pending'`)} as "pendingOrders",
           ${count(sql`refunds_owed where settled_at is null`)} as "refundsOwed",
           ${count(sql`support_tickets where scope = 'buyer_org' and status in ('open', 'in_progress')`)}
             as "openSupportTickets"`);
  return present(waiting);
}
