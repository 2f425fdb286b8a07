import { QueryClient } from '@tanstack/react-query';
import type { Operation, Reading } from './api.ts';
import { hasCode, request } from './api.ts';

export const queries = new QueryClient({
  defaultOptions: {
    queries: {
      // By default a query waits in silence while the browser is offline.
      networkMode: 'always',
      refetchOnReconnect: true,
      retry: (failures, error) => failures === 0 && navigator.onLine && hasCode(error, 'offline'),
    },
  },
});

// A page that is left before its refresh arrives must not come back as it was.
queries.getQueryCache().subscribe(({ type, query }) => {
  if (type === 'observerRemoved' && query.state.isInvalidated && !query.isActive())
    queries.getQueryCache().remove(query);
});

/** After a change: reads anew what is on the screen, and forgets what Back would have shown. */
export function refresh(): void {
  queries.removeQueries({ type: 'inactive', fetchStatus: 'idle' });
  void queries.invalidateQueries();
}

export function queryOf<Result extends Reading, Variables>(
  query: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
): { queryKey: unknown[]; queryFn: () => Promise<Result> } {
  return { queryKey: [query.toString(), variables], queryFn: () => request(query, variables) };
}
