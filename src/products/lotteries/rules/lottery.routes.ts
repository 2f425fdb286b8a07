import { graphql } from '../../../generated/gql.ts';
import { defineRoute } from '../../../kernel/rest/route.ts';
import { lotteryApi } from '../surface.ts';

export const lotteryFields = graphql(`
  fragment Lottery on Lottery {
    slug
    name
    kind
    lowest
    highest
    drawn
    minPicks
    maxPicks
    extra
    hasSecondDraw
    hasMirror
    priceCents
    tiers {
      id
      fixedCents
    }
    terms {
      from
      priceCents
      tiers {
        id
        fixedCents
      }
    }
  }
`);

export const lotteryRoutes = [
  defineRoute({
    surface: lotteryApi,
    method: 'GET',
    path: '/lotteries',
    tag: 'Lotteries',
    summary: 'List the lotteries',
    data: 'lotteries',
    operation: graphql(`
      query ListLotteries($page: Int = 1, $pageSize: Int = 25) {
        lotteries(page: $page, first: $pageSize) {
          nodes {
            ...Lottery
          }
          totalCount
        }
      }
    `),
  }),
  defineRoute({
    surface: lotteryApi,
    method: 'GET',
    path: '/lotteries/:slug',
    tag: 'Lotteries',
    summary: "Get a lottery's rules, prices and tiers",
    data: 'lottery',
    operation: graphql(`
      query GetLottery($slug: String!) {
        lottery(slug: $slug) {
          ...Lottery
        }
      }
    `),
  }),
  defineRoute({
    surface: lotteryApi,
    method: 'GET',
    path: '/lotteries/:slug/probabilities',
    tag: 'Lotteries',
    summary: 'Get the exact odds and the price of a bet of any size',
    data: 'lotteryProbabilities',
    operation: graphql(`
      query GetProbabilities($slug: String!, $picks: Int, $clovers: Int) {
        lotteryProbabilities(slug: $slug, picks: $picks, clovers: $clovers) {
          lottery
          picks
          clovers
          minimumBets
          priceCents
          tiers {
            tier
            hits
            oneIn
            probability
            favourable
            total
          }
        }
      }
    `),
  }),
];
