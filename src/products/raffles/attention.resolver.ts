import { Ctx, Field, Int, ObjectType, Query, Resolver } from 'type-graphql';
import { Scope } from '../../kernel/access/directives.ts';
import type { Context } from '../../kernel/context.ts';
import type { Sql } from '../../kernel/database/sql.ts';
import { sql } from '../../kernel/database/sql.ts';
import { isOwn } from '../../kernel/database/tenant-owned.ts';

@ObjectType({
  simpleResolvers: true,
  description: 'What waits for staff. Each count stops at 1,000.',
})
class RaffleAttention {
  @Field(() => Int)
  pendingOrders!: number;

  @Field(() => Int)
  refundsOwed!: number;

  @Field(() => Int, { description: "Buyers' tickets that are open or in progress." })
  openSupportTickets!: number;
}

@Resolver()
export class AttentionResolver {
  @Query(() => RaffleAttention, { complexity: 1000 })
  @Scope({ role: 'viewer' })
  raffleAttention(@Ctx() ctx: Context): Promise<RaffleAttention> {
    const count = (rows: Sql): Sql =>
      sql`(select count(*) from (select from ${rows} and ${isOwn(ctx)} limit 1000) found)`;
    return ctx.db.queryOne<RaffleAttention>(sql`
      select ${count(sql`orders where status = 'pending'`)} as "pendingOrders",
             ${count(sql`refunds_owed where settled_at is null`)} as "refundsOwed",
             ${count(sql`support_tickets where scope = 'buyer_org' and status in ('open', 'in_progress')`)}
               as "openSupportTickets"`);
  }
}
