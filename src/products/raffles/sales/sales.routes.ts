import { graphql } from '../../../generated/gql.ts';
import { defineRoute } from '../../../kernel/rest/route.ts';
import { v1 } from '../../../platform/keys/v1.ts';

export const getSales = defineRoute({
  surface: v1,
  method: 'GET',
  path: '/sales',
  tag: 'Sales',
  summary: 'Sum gross, refunded and net sales for each currency',
  data: 'sales',
  operation: graphql(`
    query GetSales(
      $from: TimeBound
      $to: TimeBound
      $raffleId: ID
      $groupBy: SalesGrouping
      $timeZone: String
      $limit: Int = 25
      $cursor: String
    ) {
      sales(
        from: $from
        to: $to
        raffleId: $raffleId
        groupBy: $groupBy
        timeZone: $timeZone
        first: $limit
        after: $cursor
      ) {
        nodes {
          raffleId
          day
          currency
          grossCents
          refundedCents
          netCents
        }
        pageInfo {
          endCursor
          hasNextPage
        }
      }
    }
  `),
});
