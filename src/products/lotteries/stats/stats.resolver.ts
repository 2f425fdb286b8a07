import { Arg, Args, ArgsType, Ctx, Field, Int, Query, Resolver } from 'type-graphql';
import { z } from 'zod';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Context } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { integer, validate } from '../../../kernel/validation.ts';
import { LotteryDraw } from '../results/draw.entity.ts';
import { ContestWindow, within } from '../results/find-draws.ts';
import { requirePlayable } from '../rules/bets.ts';
import { findLottery } from '../rules/find-lottery.ts';
import { statsRead } from '../scopes.ts';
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
    const latestFirst = ctx.db
      .kysely({ LotteryDraw })
      .selectFrom('LotteryDraw')
      .select(['number', 'numbers', 'secondNumbers'])
      .where(within(slug, window))
      .orderBy('number', 'desc');
    const draws = await latestFirst.limit(last).execute();
    return describeDraws(lottery, draws.toReversed());
  }
}
