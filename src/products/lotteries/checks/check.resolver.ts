import { Arg, Args, Ctx, Field, ID, InputType, Int, Query, Resolver } from 'type-graphql';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Context } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { findOwned } from '../../../kernel/database/tenant-owned.ts';
import {
  connectionOf,
  countedConnectionOf,
  NumberedPageArgs,
  Page,
  PageArgs,
} from '../../../kernel/pagination/connection.ts';
import { NEWEST_FIRST, paginate } from '../../../kernel/pagination/paginate.ts';
import { betProblems } from '../problems/bet-problems.ts';
import { LotteryAnnouncement } from '../results/announcement.entity.ts';
import { findDraw, pageOfDraws } from '../results/find-draws.ts';
import { checkBet, refuse } from '../rules/bets.ts';
import { chosenLottery, findLottery } from '../rules/find-lottery.ts';
import { checksRead } from '../scopes.ts';
import { BetInput } from '../wallets/game-input.ts';
import { LotteryGame } from '../wallets/game.entity.ts';
import { Checker } from './checker.ts';
import { describeCheck, LotteryCheck } from './game-check.ts';

const LotteryCheckConnection = countedConnectionOf(LotteryCheck);
const LotteryAnnouncementConnection = connectionOf(LotteryAnnouncement);

@InputType({ description: 'Either a saved game, or a lottery with a bet.' })
class CheckInput extends BetInput {
  @Field(() => ID, nullable)
  gameId?: string | null;

  @Field(() => String, nullable)
  lottery?: string | null;

  @Field(() => Int, { ...nullable, description: 'By default, the latest stored one.' })
  contest?: number | null;
}

/** Checks are worked out when they are read, so they follow a corrected result or a changed game. */
@Resolver()
export class CheckResolver {
  @Query(() => LotteryCheck)
  @Scope({ role: 'viewer', key: checksRead })
  async checkBet(@Ctx() ctx: Context, @Arg('input') input: CheckInput): Promise<LotteryCheck> {
    const game = input.gameId ? await findOwned(ctx, LotteryGame, input.gameId) : null;
    if (game && (input.numbers ?? input.columns)) refuse('gameId', betProblems.gameOrBet());
    const slug = game?.lottery ?? input.lottery ?? refuse('lottery', betProblems.lotteryOrGame());
    const lottery = await chosenLottery(ctx, slug);
    const bet = game ?? checkBet(lottery, input);
    const draw = await findDraw(ctx, slug, input.contest);
    return describeCheck(new Checker(lottery, [draw]), bet, draw);
  }

  @Query(() => LotteryCheckConnection, {
    description: 'Against each stored result that the game plays, newest first.',
  })
  @Scope({ role: 'viewer', key: checksRead })
  async gameChecks(
    @Ctx() ctx: Context,
    @Arg('gameId', () => ID) gameId: string,
    @Args() page: NumberedPageArgs,
  ): Promise<Page<LotteryCheck>> {
    const game = await findOwned(ctx, LotteryGame, gameId);
    const played = { from: game.firstContest, to: game.lastContest };
    const draws = await pageOfDraws(ctx, game.lottery, page, played);
    const checker = new Checker(await findLottery(ctx, game.lottery), draws.nodes);
    return draws.map((draw) => describeCheck(checker, game, draw));
  }

  @Query(() => LotteryAnnouncementConnection, {
    description: 'The new results that some game played, newest first.',
  })
  @Scope({ role: 'viewer' })
  lotteryAnnouncements(
    @Ctx() ctx: Context,
    @Args() page: PageArgs,
  ): Promise<Page<LotteryAnnouncement>> {
    return paginate(ctx, LotteryAnnouncement, page, {
      order: NEWEST_FIRST,
      where: (announcement) => [announcement('checked', '>', 0)],
    });
  }
}
