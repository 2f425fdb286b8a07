import { unwrapResolverError } from '@apollo/server/errors';
import type { GraphQLFormattedError, GraphQLSchema } from 'graphql';
import { GraphQLError, isValueNode, Kind } from 'graphql';
import type { Context } from '../../kernel/context.ts';
import { KermesError, ValidationError } from '../../kernel/errors.ts';
import { toPublicError } from '../../kernel/failures.ts';
import { readerFor } from '../../kernel/reader-for.ts';
import { requestProblems } from '../../wording/request-problems.ts';
import { describeFailure } from '../describe-failure.ts';
import { problemsOfLiteral } from './input-problems.ts';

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
  schema: GraphQLSchema,
  ctx: Context,
  formatted: GraphQLFormattedError,
  error: unknown,
): GraphQLFormattedError {
  const cause =
    faultOfRequest(schema, formatted, error) ??
    toPublicError(unwrapResolverError(error), ctx.log, ctx.requestId);
  return toGraphQLError(cause, ctx, { locations: formatted.locations });
}

/** Apollo's own sentence is kept only where it names nothing but the parts of a request. */
function faultOfRequest(
  schema: GraphQLSchema,
  { message: reason, locations, extensions }: GraphQLFormattedError,
  error: unknown,
): KermesError | null {
  switch (extensions?.code) {
    case 'BAD_REQUEST':
    case 'PERSISTED_QUERY_NOT_SUPPORTED':
      return new KermesError(requestProblems.badGraphQLRequest({ reason }));
    case 'OPERATION_RESOLUTION_FAILURE':
      return new KermesError(requestProblems.unknownOperation());
    case 'GRAPHQL_PARSE_FAILED':
      return new KermesError(requestProblems.badSyntax(locations?.[0] ?? { line: 1, column: 1 }));
    case 'GRAPHQL_VALIDATION_FAILED': {
      const node = error instanceof GraphQLError ? error.nodes?.[0] : undefined;
      return node && isValueNode(node) && node.kind !== Kind.VARIABLE
        ? new ValidationError(problemsOfLiteral(schema, node))
        : new KermesError(requestProblems.invalidDocument({ reason }));
    }
    default:
      return null;
  }
}
