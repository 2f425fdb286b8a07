import { graphql } from '../../../generated/gql.ts';
import { defineRoute } from '../../../kernel/rest/route.ts';
import { lotteryApi } from '../surface.ts';

export const summaryFields = graphql(`
  fragment StatisticsSummary on LotteryStatistics {
    lottery
    draws
    drawings
    firstContest
    lastContest
    frequency {
      number
      column
      count
      expected
      delay
      longestDelay
    }
    chanceTest {
      chiSquare
      degreesOfFreedom
      pValue
      isUnusual
    }
    notice
  }
`);

export const bucketFields = graphql(`
  fragment ValueFrequency on ValueFrequency {
    from
    to
    count
    expected
  }
`);

export const statsRoutes = [
  defineRoute({
    surface: lotteryApi,
    method: 'GET',
    path: '/stats/:slug',
    tag: 'Statistics',
    summary: 'Describe the results in a window',
    data: 'lotteryStatistics',
    operation: graphql(`
      query GetStatistics(
        $slug: String!
        $from: Int
        $to: Int
        $fromDate: Day
        $toDate: Day
        $last: Int
      ) {
        lotteryStatistics(
          slug: $slug
          from: $from
          to: $to
          fromDate: $fromDate
          toDate: $toDate
          last: $last
        ) {
          ...StatisticsSummary
          pairs {
            numbers
            count
            expected
          }
          parity {
            ...ValueFrequency
          }
          sums {
            ...ValueFrequency
          }
          repeats {
            ...ValueFrequency
          }
        }
      }
    `),
  }),
  defineRoute({
    surface: lotteryApi,
    method: 'GET',
    path: '/public/stats/:slug',
    tag: 'Statistics',
    summary: 'Get the frequencies and delays alone, for a public page',
    data: 'lotteryStatistics',
    operation: graphql(`
      query GetPublicStatistics(
        $slug: String!
        $from: Int
        $to: Int
        $fromDate: Day
        $toDate: Day
        $last: Int
      ) {
        lotteryStatistics(
          slug: $slug
          from: $from
          to: $to
          fromDate: $fromDate
          toDate: $toDate
          last: $last
        ) {
          ...StatisticsSummary
        }
      }
    `),
  }),
];
