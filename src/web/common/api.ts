import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
import { QueryClient } from '@tanstack/react-query';

export type Operation<Result, Variables> = DocumentTypeDecoration<Result, Variables> & {
  toString(): string;
};

interface Details {
  fields?: Record<string, string>;
  numbers?: number[];
  [name: string]: unknown;
}

export class ApiError extends Error {
  readonly code: string;
  readonly details: Details;

  constructor(code: string, message: string, details: Details = {}) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

interface Reply<Result> {
  data: Result;
  errors?: { message: string; extensions: { code: string; details?: Details } }[];
}

/** The reply as it came, errors included. */
export async function postOperation(body: object): Promise<object> {
  const response = await fetch('/graphql', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  });
  return response.json() as Promise<object>;
}

export async function request<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
): Promise<Result> {
  const reply = await postOperation({ query: operation.toString(), variables }).catch(() => {
    throw new ApiError('offline', 'Kermes did not answer. Check your connection and try again.');
  });
  const { data, errors } = reply as Reply<Result>;
  const [error] = errors ?? [];
  if (error) throw new ApiError(error.extensions.code, error.message, error.extensions.details);
  return data;
}

export function hasCode(error: unknown, code: string): error is ApiError {
  return error instanceof ApiError && error.code === code;
}

export const queries = new QueryClient({
  defaultOptions: {
    queries: { retry: (failures, error) => failures < 2 && hasCode(error, 'offline') },
  },
});

/** Sends a change, then refreshes what is on the screen: a refusal too may mean that it is stale. */
export async function mutate<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
): Promise<Result> {
  try {
    return await request(operation, variables);
  } finally {
    void queries.invalidateQueries();
  }
}

export function queryOf<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
): { queryKey: unknown[]; queryFn: () => Promise<Result> } {
  return {
    queryKey: [operation.toString(), variables],
    queryFn: () => request(operation, variables),
  };
}

/** Not `randomUUID`, which browsers keep from pages without TLS. */
export function newIdempotencyKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
