import { useSuspenseQuery } from '@tanstack/react-query';
import { useParams } from 'react-router';
import type { Operation } from '../common/api.ts';
import { queryOf } from '../common/api.ts';

/** The nearest `Pending` shows while it loads, and the route's error page if it fails. */
export function useData<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
  pollEvery?: (data: Result) => number | false,
): Result {
  return useSuspenseQuery({
    ...queryOf(operation, variables),
    refetchInterval: ({ state }) => (state.data && pollEvery ? pollEvery(state.data) : false),
  }).data;
}

export function useRouteId(): string {
  return useParams().id ?? '';
}
