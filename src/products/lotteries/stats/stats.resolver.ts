import { Arg, Args, ArgsType, Ctx, Field, Int, Query, Resolver } from 'type-graphql';
import { z } from 'zod';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Context } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { sql } from '../../../kernel/database/sql.ts';
import { integer, validate } from '../../../kernel/validation.ts';
import { ContestWindow, within } from '../results/find-draws.ts';
import { requirePlayable } from '../rules/bets.ts';
import { findLottery } from '../rules/find-lottery.ts';
import { statsRead } from '../scopes.ts';
import type { Drawn } from './describe-draws.ts';
import { describeDraws } from './describe-draws.ts';
import { LotteryStatistics } from './statistics.ts';

@ArgsType()
class StatisticsArgs extends ContestWindow {
  @Field(() => Int, {
    ...nullable,
    description: 'Only this many of the latest contests in the window.',
  })
  last?: number | null;
}

@Resolver()
export class StatsResolver {
  @Query(() => LotteryStatistics, {
    complexity: 10_000,
    description: 'What past results looked like, beside what chance alone gives.',
  })
  @Scope({ role: 'signed_in', key: statsRead })
  async lotteryStatistics(
    @Ctx() ctx: Context,
    @Arg('slug') slug: string,
    @Args() window: StatisticsArgs,
  ): Promise<LotteryStatistics> {
    const lottery = await findLottery(ctx, slug);
    requirePlayable(lottery);
    const { last = null } = validate(z.object({ last: integer(1, 100_000).nullish() }), window);
    const draws = await ctx.db.query<Drawn>(sql`
      select number, numbers, second_numbers as "secondNumbers" from lottery_draws
      where ${within(slug, window)} order by number desc limit ${last}`);
    return describeDraws(lottery, draws.toReversed());
  }
}
