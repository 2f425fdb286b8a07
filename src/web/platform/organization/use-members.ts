import { graphql } from '../../generated/dashboard/gql.ts';
import type { MemberNamesQuery } from '../../generated/dashboard/graphql.ts';
import { useData } from '../../ui/use-data.ts';

const MEMBERS = graphql(`
  query MemberNames {
    members(first: 100) {
      nodes {
        role
        user {
          id
          name
        }
      }
    }
  }
`);

export function useMembers(): MemberNamesQuery['members']['nodes'] {
  return useData(MEMBERS, {}).members.nodes;
}
