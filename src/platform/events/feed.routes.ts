import { graphql } from '../../generated/gql.ts';
import { defineRoute } from '../../kernel/rest/route.ts';
import { v1 } from '../keys/v1.ts';
import { platformErrors } from '../problems/errors.ts';

export const listEvents = defineRoute({
  surface: v1,
  method: 'GET',
  path: '/events',
  tag: 'Events',
  summary: 'Read the feed of events, oldest first',
  description:
    "The webhook envelopes of what the key's other scopes may read. `next_cursor` is always " +
    'returned: keep it, and ask again later. It never passes an event that commits late.',
  data: 'eventFeed',
  isEndless: true,
  errors: [platformErrors.cursor_expired],
  operation: graphql(`
    query ListEvents($start: FeedBeginning, $limit: Int = 25, $cursor: String) {
      eventFeed(start: $start, first: $limit, after: $cursor) {
        nodes
        pageInfo {
          endCursor
          hasNextPage
        }
      }
    }
  `),
});
