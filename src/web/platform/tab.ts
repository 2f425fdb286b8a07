import { actFor } from '../common/api.ts';
import { leaveFor } from '../common/sender.ts';

/** Whom a tab is open for, and where. The cookie cannot say: all tabs share it. */
interface Tab {
  userId: string;
  tenantId: string | null;
}

export function thisTab(): Tab | null {
  return JSON.parse(sessionStorage.getItem('tab') ?? 'null') as Tab | null;
}

export function keepTab(tab: Tab): void {
  sessionStorage.setItem('tab', JSON.stringify(tab));
  actFor(tab.tenantId);
}

/** Loads the dashboard anew, so that nothing of the previous user or organization stays. */
export function restart(tab?: Tab, path = '/app'): Promise<never> {
  sessionStorage.clear();
  // Until it is gone, this page goes on acting for the organization that it shows.
  if (tab) sessionStorage.setItem('tab', JSON.stringify(tab));
  return leaveFor(path);
}
