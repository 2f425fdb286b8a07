import { useSuspenseQuery } from '@tanstack/react-query';
import { errors } from '../../wording/errors.ts';
import { actFor, ApiError, hasCode, request } from '../common/api.ts';
import { queries } from '../common/queries.ts';
import { graphql } from '../generated/dashboard/gql.ts';
import type { SessionQuery } from '../generated/dashboard/graphql.ts';
import type { Audience } from '../ui/manifest.ts';
import { ROLES } from './organization/roles.ts';
import { keepTab, thisTab } from './tab.ts';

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

/** Refuses with `forbidden` once the session is no longer for this tab's user and organization. */
async function readSession(): Promise<SessionQuery> {
  const tab = thisTab();
  if (tab) actFor(tab.tenantId);
  const session = await request(SESSION, {});
  const { user, tenant, tenants } = session.viewer;
  if (tab && tab.userId !== user.id) throw new ApiError('forbidden', '', {}, [errors.forbidden]);
  if (tab?.tenantId) return session;

  // The user may have left the organization that the session last switched to.
  const first = tenant ?? tenants[0];
  keepTab({ userId: user.id, tenantId: first?.id ?? null });
  return first && !tenant ? request(SESSION, {}) : session;
}

const sessionQuery = { queryKey: ['session'], queryFn: readSession };

// Any query's refusal may mean that the session has ended. A change refreshes it anyway.
queries.getQueryCache().subscribe((event) => {
  if (event.type !== 'updated' || event.action.type !== 'error') return;
  const error: unknown = event.action.error;
  const isRefusal = hasCode(error, 'unauthenticated') || hasCode(error, 'forbidden');
  if (isRefusal && event.query.options.queryFn !== readSession)
    void queries.invalidateQueries(sessionQuery, { cancelRefetch: false });
});

/** Why the session that this page loaded with could not be read again, if it could not. */
export function useSessionError(): unknown {
  return useSuspenseQuery(sessionQuery).error;
}

type Session = SessionQuery['viewer'] & {
  maintenance: boolean;
  may: (audience: Audience) => boolean;
};

/** `may` only decides what to offer. The API decides what is allowed. */
export function useSession(): Session {
  const { viewer, maintenance } = useSuspenseQuery(sessionQuery).data;
  function may(audience: Audience): boolean {
    if (audience === 'SIGNED_IN') return true;
    if (audience === 'OPERATOR') return viewer.isOperator;
    if (!viewer.role || viewer.tenant?.suspended) return false;
    return ROLES.indexOf(viewer.role) >= ROLES.indexOf(audience);
  }
  return { ...viewer, maintenance, may };
}
