import { useSuspenseQuery } from '@tanstack/react-query';
import { useParams } from 'react-router';
import type { Operation, Reading } from '../common/api.ts';
import { hasCode } from '../common/api.ts';
import { queryOf } from '../common/queries.ts';

/** The nearest `Pending` shows while it loads, and the route's error page if it fails. */
export function useData<Result extends Reading, Variables>(
  query: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
  pollEvery?: (data: Result) => number | false,
): Result {
  const { data, error } = useSuspenseQuery({
    ...queryOf(query, variables),
    refetchInterval: ({ state }) => (state.data && pollEvery ? pollEvery(state.data) : false),
  });
  // A refresh that fails leaves the page as it is, unless its subject is gone.
  if (hasCode(error, 'not_found')) throw error;
  return data;
}

export function useRouteId(): string {
  return useParams().id ?? '';
}
