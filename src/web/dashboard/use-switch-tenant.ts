import type { Send } from '../common/sender.ts';
import { graphql } from '../generated/dashboard/gql.ts';
import { useSession } from '../platform/session.ts';
import { restart } from '../platform/tab.ts';

const SWITCH_TENANT = graphql(`
  mutation SwitchTenant($id: ID!) {
    switchTenant(id: $id)
  }
`);

/** Opens the overview, or that path, in another of the user's organizations. */
export function useSwitchTenant(): (send: Send, id: string, path?: string) => Promise<void> {
  const { user } = useSession();
  return async (send, id, path) => {
    // The session's own organization is only where new tabs start.
    await send.forSession(SWITCH_TENANT, { id });
    await restart({ userId: user.id, tenantId: id }, path);
  };
}
