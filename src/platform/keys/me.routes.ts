import { graphql } from '../../generated/gql.ts';
import { defineRoute } from '../../kernel/rest/route.ts';
import { v1 } from './v1.ts';

export const getMe = defineRoute({
  surface: v1,
  method: 'GET',
  path: '/me',
  tag: 'Account',
  summary: 'Describe the calling key',
  data: 'me',
  operation: graphql(`
    query GetMe {
      me {
        tenant {
          id
          name
          country
          timeZone
        }
        key {
          id
          prefix
          scopes
          rateLimitPerMinute
        }
      }
    }
  `),
});
