import { unwrapResolverError } from '@apollo/server/errors';
import type { GraphQLFormattedError } from 'graphql';
import type { ErrorCode, KermesError } from '../../kernel/errors.ts';
import { toPublicError } from '../../kernel/failures.ts';
import type { Logger } from '../../kernel/log.ts';

/** Apollo's codes for a faulty request, whose messages speak only of that request. */
const REQUEST_ERRORS: Record<string, ErrorCode> = {
  BAD_REQUEST: 'bad_request',
  GRAPHQL_PARSE_FAILED: 'bad_request',
  OPERATION_RESOLUTION_FAILURE: 'bad_request',
  PERSISTED_QUERY_NOT_SUPPORTED: 'bad_request',
  GRAPHQL_VALIDATION_FAILED: 'validation_failed',
};

export function toGraphQLError(
  { message, code, details }: KermesError,
  requestId: string | null,
  { locations, path }: Partial<GraphQLFormattedError> = {},
): GraphQLFormattedError {
  return { message, locations, path, extensions: { code, details, requestId } };
}

/** For the errors that Apollo raises before our executor has the operation. */
export function formatApolloError(
  formatted: GraphQLFormattedError,
  error: unknown,
  log: Logger,
): GraphQLFormattedError {
  const code = REQUEST_ERRORS[String(formatted.extensions?.code)];
  if (code)
    return { message: formatted.message, locations: formatted.locations, extensions: { code } };
  return toGraphQLError(toPublicError(unwrapResolverError(error), log, null), null);
}
