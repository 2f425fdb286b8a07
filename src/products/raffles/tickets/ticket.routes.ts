import { graphql } from '../../../generated/gql.ts';
import { defineRoute } from '../../../kernel/rest/route.ts';
import { v1 } from '../../../platform/keys/v1.ts';

export const listTickets = defineRoute({
  surface: v1,
  method: 'GET',
  path: '/raffles/:id/tickets',
  tag: 'Tickets',
  summary: "List a raffle's tickets, by number",
  data: 'tickets',
  operation: graphql(`
    query ListTickets($id: ID!, $limit: Int = 100, $cursor: String) {
      tickets(raffleId: $id, first: $limit, after: $cursor) {
        nodes {
          id
          raffleId
          orderId
          number
          code
          issuedAt
        }
        pageInfo {
          endCursor
          hasNextPage
        }
      }
    }
  `),
});
