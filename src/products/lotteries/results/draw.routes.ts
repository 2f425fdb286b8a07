import { graphql } from '../../../generated/gql.ts';
import { defineRoute } from '../../../kernel/rest/route.ts';
import { lotteryApi } from '../surface.ts';

export const drawFields = graphql(`
  fragment LotteryDraw on LotteryDraw {
    lottery
    number
    date
    numbers
    secondNumbers
    clovers
    month
    team
    tickets
    prizes {
      tier
      winners
      amountCents
    }
    revision
  }
`);

export const drawRoutes = [
  defineRoute({
    surface: lotteryApi,
    method: 'GET',
    path: '/lotteries/:slug/draws',
    tag: 'Results',
    summary: 'List official results, newest first',
    data: 'lotteryDraws',
    operation: graphql(`
      query ListLotteryDraws(
        $slug: String!
        $from: Int
        $to: Int
        $fromDate: Day
        $toDate: Day
        $page: Int = 1
        $pageSize: Int = 25
      ) {
        lotteryDraws(
          slug: $slug
          from: $from
          to: $to
          fromDate: $fromDate
          toDate: $toDate
          page: $page
          first: $pageSize
        ) {
          nodes {
            ...LotteryDraw
          }
          totalCount
        }
      }
    `),
  }),
  defineRoute({
    surface: lotteryApi,
    method: 'GET',
    path: '/lotteries/:slug/draws/latest',
    tag: 'Results',
    summary: 'Get the latest result',
    data: 'lotteryDraw',
    operation: graphql(`
      query GetLatestDraw($slug: String!) {
        lotteryDraw(slug: $slug) {
          ...LotteryDraw
        }
      }
    `),
  }),
  defineRoute({
    surface: lotteryApi,
    method: 'GET',
    path: '/lotteries/:slug/draws/:number',
    tag: 'Results',
    summary: "Get a contest's result",
    data: 'lotteryDraw',
    operation: graphql(`
      query GetLotteryDraw($slug: String!, $number: Int!) {
        lotteryDraw(slug: $slug, number: $number) {
          ...LotteryDraw
        }
      }
    `),
  }),
];
