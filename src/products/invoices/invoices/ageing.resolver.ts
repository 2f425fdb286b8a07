import { Ctx, Field, Int, ObjectType, Query, Resolver } from 'type-graphql';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Context } from '../../../kernel/context.ts';
import { tenantOf } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { Cents } from '../../../kernel/graphql/scalars.ts';
import { Invoice, UNPAID } from './invoice.entity.ts';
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
    const sums = await sumByBand(ctx, await schoolToday(ctx));
    return BANDS.map((fromDays, index) => {
      const { count = 0, amountCents = 0 } = sums.find(({ band }) => band === index) ?? {};
      const next = BANDS[index + 1];
      return { fromDays, toDays: next ? next - 1 : null, count, amountCents };
    });
  }
}

function sumByBand(
  ctx: Context,
  day: string,
): Promise<{ band: number; count: number; amountCents: number }[]> {
  return ctx.db
    .kysely({ Invoice })
    .selectFrom('Invoice')
    .select((eb) => {
      const daysLate = eb(eb.cast<string>(eb.val(day), 'date'), '-', eb.ref('dueDate'));
      return [
        eb.fn<number>('width_bucket', [daysLate, eb.val(BANDS.slice(1))]).as('band'),
        eb.fn.countAll<number>().as('count'),
        eb.cast<number>(eb.fn.sum('amountCents'), 'bigint').as('amountCents'),
      ];
    })
    .where('tenantId', '=', tenantOf(ctx))
    .where('status', 'in', UNPAID)
    .groupBy('band')
    .execute();
}
