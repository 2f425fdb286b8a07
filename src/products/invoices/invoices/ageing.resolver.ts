import { Ctx, Field, Int, ObjectType, Query, Resolver } from 'type-graphql';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Context } from '../../../kernel/context.ts';
import { tenantOf } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { sql } from '../../../kernel/database/sql.ts';
import { Cents } from '../../../kernel/graphql/scalars.ts';
import { UNPAID } from './invoice.entity.ts';
import { schoolToday } from './late-charges.ts';

/** The first day late of each band. */
const BANDS = [0, 1, 31, 61, 91];

@ObjectType({ simpleResolvers: true, description: 'Unpaid invoices that are this many days late.' })
class AgeingBand {
  @Field(() => Int, { description: '0 is not late.' })
  fromDays!: number;

  @Field(() => Int, nullable)
  toDays!: number | null;

  @Field(() => Int)
  count!: number;

  @Field(() => Cents, { description: 'Without fine or interest.' })
  amountCents!: number;
}

@Resolver()
export class AgeingResolver {
  @Query(() => [AgeingBand], { complexity: 10_000 })
  @Scope({ role: 'viewer' })
  async invoiceAgeing(@Ctx() ctx: Context): Promise<AgeingBand[]> {
    const sums = await ctx.db.query<{ band: number; count: number; amountCents: number }>(sql`
      select width_bucket(${await schoolToday(ctx)}::date - due_date, ${BANDS.slice(1)}::int[]) as band,
        count(*), sum(amount_cents)::bigint as "amountCents"
      from invoices where tenant_id = ${tenantOf(ctx)} and status = any(${UNPAID}) group by 1`);
    return BANDS.map((fromDays, index) => {
      const { count = 0, amountCents = 0 } = sums.find(({ band }) => band === index) ?? {};
      const next = BANDS[index + 1];
      return { fromDays, toDays: next ? next - 1 : null, count, amountCents };
    });
  }
}
