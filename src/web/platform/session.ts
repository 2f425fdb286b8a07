import { graphql } from '../generated/dashboard/gql.ts';
import type { SessionQuery } from '../generated/dashboard/graphql.ts';
import type { Audience } from '../ui/manifest.ts';
import { useData } from '../ui/use-data.ts';

const SESSION = graphql(`
  query Session {
    maintenance
    viewer {
      isOperator
      role
      user {
        id
        name
        email
      }
      tenants {
        id
        name
      }
      tenant {
        id
        name
        country
        timeZone
        products
        suspended
        billingRestricted
      }
    }
  }
`);

const RANKS = ['VIEWER', 'STAFF', 'OWNER'];

type Session = SessionQuery['viewer'] & {
  maintenance: boolean;
  may: (audience: Audience) => boolean;
};

/** `may` only decides what to offer. The API decides what is allowed. */
export function useSession(): Session {
  const { viewer, maintenance } = useData(SESSION, {});
  function may(audience: Audience): boolean {
    if (audience === 'SIGNED_IN') return true;
    if (audience === 'OPERATOR') return viewer.isOperator;
    return !viewer.tenant?.suspended && RANKS.indexOf(viewer.role ?? '') >= RANKS.indexOf(audience);
  }
  return { ...viewer, maintenance, may };
}

/** Loads the page anew, so that nothing of the previous session stays in memory. */
export function restart(): void {
  location.assign('/app');
}
