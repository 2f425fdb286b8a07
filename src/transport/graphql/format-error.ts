import { unwrapResolverError } from '@apollo/server/errors';
import type { GraphQLFormattedError } from 'graphql';
import type { Context } from '../../kernel/context.ts';
import { KermesError } from '../../kernel/errors.ts';
import { toPublicError } from '../../kernel/failures.ts';
import { readerFor } from '../../kernel/reader-for.ts';
import { requestProblems } from '../../wording/request-problems.ts';
import { describeFailure } from '../describe-failure.ts';

type Asker = Pick<Context, 'catalog' | 'language' | 'requestId'>;

/** `problems` is the error as data, which the pages word for themselves. */
export function toGraphQLError(
  error: KermesError,
  { catalog, language, requestId }: Asker,
  { locations, path }: Partial<GraphQLFormattedError> = {},
): GraphQLFormattedError {
  const { code, message, details } = describeFailure(error, readerFor(catalog, language));
  return {
    message,
    locations,
    path,
    extensions: { code, details, problems: error.problems, requestId },
  };
}

/** For the errors that Apollo raises before our executor has the operation. */
export function formatApolloError(
  ctx: Context,
  formatted: GraphQLFormattedError,
  error: unknown,
): GraphQLFormattedError {
  const cause =
    faultOfRequest(formatted) ?? toPublicError(unwrapResolverError(error), ctx.log, ctx.requestId);
  return toGraphQLError(cause, ctx, { locations: formatted.locations });
}

/** Apollo's own sentence is kept only where it names nothing but the parts of a request. */
function faultOfRequest({
  message: reason,
  extensions,
}: GraphQLFormattedError): KermesError | null {
  switch (extensions?.code) {
    case 'BAD_REQUEST':
    case 'PERSISTED_QUERY_NOT_SUPPORTED':
      return new KermesError(requestProblems.badGraphQLRequest({ reason }));
    case 'OPERATION_RESOLUTION_FAILURE':
      return new KermesError(requestProblems.unknownOperation());
    default:
      return null;
  }
}
