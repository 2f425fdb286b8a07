import { ArgsType, Field, Int } from 'type-graphql';
import { present } from '../../../kernel/collections.ts';
import type { Context } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import type { Sql } from '../../../kernel/database/sql.ts';
import { sql, when } from '../../../kernel/database/sql.ts';
import { KermesError } from '../../../kernel/errors.ts';
import { Day } from '../../../kernel/graphql/scalars.ts';
import type { OfficialResults } from '../../../kernel/module.ts';
import { NumberedPageArgs, Page } from '../../../kernel/pagination/connection.ts';
import { paginate } from '../../../kernel/pagination/keyset.ts';
import { resultProblems } from '../problems/result-problems.ts';
import { refuse } from '../rules/bets.ts';
import type { Lottery } from '../rules/lotteries.ts';
import { TEAMS } from '../rules/lotteries.ts';
import { LotteryDraw, ticketsOf } from './draw.entity.ts';

export async function drawOrNull(
  ctx: Context,
  slug: string,
  number?: number | null,
): Promise<LotteryDraw | null> {
  const [draw] = await ctx.db.select(
    LotteryDraw,
    sql`where lottery = ${slug} ${when(number, (given) => sql`and number = ${given}`)}
        order by number desc limit 1`,
  );
  return draw ?? null;
}

/** Without a number, the latest. */
export async function findDraw(
  ctx: Context,
  slug: string,
  number?: number | null,
): Promise<LotteryDraw> {
  const draw = await drawOrNull(ctx, slug, number);
  if (draw) return draw;
  throw new KermesError(
    typeof number === 'number'
      ? resultProblems.noResultForContest({ lottery: slug, contest: number })
      : resultProblems.noResult({ lottery: slug }),
  );
}

@ArgsType()
export class ContestWindow {
  @Field(() => Int, { ...nullable, description: 'The first contest to count.' })
  from?: number | null;

  @Field(() => Int, { ...nullable, description: 'The last contest to count.' })
  to?: number | null;

  @Field(() => Day, nullable)
  fromDate?: string | null;

  @Field(() => Day, nullable)
  toDate?: string | null;
}

export function within(slug: string, { from, to, fromDate, toDate }: ContestWindow): Sql {
  if ((from ?? -Infinity) > (to ?? Infinity))
    refuse('to', resultProblems.rangeBackwards({ other: 'from' }));
  if (fromDate && toDate && fromDate > toDate)
    refuse('toDate', resultProblems.rangeBackwards({ other: 'fromDate' }));
  return sql`lottery = ${slug}
    ${when(from, (number) => sql`and number >= ${number}`)}
    ${when(to, (number) => sql`and number <= ${number}`)}
    ${when(fromDate, (day) => sql`and date >= ${day}`)}
    ${when(toDate, (day) => sql`and date <= ${day}`)}`;
}

export function pageOfDraws(
  ctx: Context,
  slug: string,
  page: NumberedPageArgs,
  window: ContestWindow,
): Promise<Page<LotteryDraw>> {
  return paginate(ctx, LotteryDraw, page, {
    where: within(slug, window),
    order: { by: ['number'], direction: 'desc' },
    filter: { slug, ...window },
  });
}

/** `Result`s, oldest first, as JSON text: a thread can parse it without holding up requests. */
export async function resultsAsJson(
  { db }: Context,
  slug: string,
  window: ContestWindow,
): Promise<string> {
  const { json } = await db.queryOne<{ json: string }>(sql`
    select coalesce(json_agg(draw order by number), '[]')::text as json
    from (select ${db.table(LotteryDraw).columns} from lottery_draws where ${within(slug, window)}) draw`);
  return json;
}

/** The teams that Timemania drew most recently, since Caixa changes its list now and then. */
export async function recentTeams(ctx: Context, { slug, extra }: Lottery): Promise<string[]> {
  if (extra !== 'team') return [];
  const rows = await ctx.db.query<{ team: string }>(sql`
    select team from lottery_draws where lottery = ${slug}
    group by team order by max(number) desc limit ${TEAMS}`);
  return rows.map(({ team }) => team).toSorted();
}

export const officialResults: OfficialResults = {
  async federal(ctx, contest) {
    const draw = await drawOrNull(ctx, 'federal', contest);
    return draw && { day: draw.date, tickets: present(ticketsOf(draw)) };
  },
};
