import type {
  ApolloServerPlugin,
  GraphQLRequestContextResponseForOperation,
  GraphQLResponse,
} from '@apollo/server';
import { HeaderMap } from '@apollo/server';
import type { FormattedExecutionResult, GraphQLSchema, OperationDefinitionNode } from 'graphql';
import { getVariableValues } from 'graphql';
import { present } from '../../kernel/collections.ts';
import type { Context } from '../../kernel/context.ts';
import { KermesError, ValidationError } from '../../kernel/errors.ts';
import { toPublicError } from '../../kernel/failures.ts';
import { requestProblems } from '../../wording/request-problems.ts';
import { retryAfter } from '../http/failures.ts';
import { checkCost } from './cost.ts';
import { toGraphQLError } from './format-error.ts';
import { HotOperations } from './hot-operations.ts';
import { problemsOfVariables } from './input-problems.ts';
import { publicCauseOf } from './operation.ts';

const MAX_REPORTED_ERRORS = 20;

type Request = GraphQLRequestContextResponseForOperation<Context>;

/** Apollo speaks HTTP; the operation then runs as REST's do. */
export function executorPlugin(schema: GraphQLSchema): ApolloServerPlugin<Context> {
  const operations = new HotOperations(schema);

  async function execute(
    request: Request,
    definition: OperationDefinitionNode,
  ): Promise<FormattedExecutionResult> {
    const { contextValue: ctx, document } = request;
    const variables = request.request.variables ?? {};

    const definitions = definition.variableDefinitions ?? [];
    if (getVariableValues(schema, definitions, variables, { maxErrors: 1 }).errors) {
      throw new ValidationError(problemsOfVariables(schema, definitions, variables));
    }

    if (!schema.getRootType(definition.operation)) {
      throw new KermesError(requestProblems.noSubscriptions());
    }
    checkCost(schema, document, definition, variables);

    const key = `${definition.name?.value ?? ''} ${present(document.loc).source.body}`;
    const result = await operations.operationFor({ key, document, definition })(ctx, variables);
    const firstCause = result.errors?.[0]?.originalError;
    if (!result.data && wasTurnedAway(firstCause)) throw firstCause;
    return {
      data: result.data,
      errors: result.errors
        ?.slice(0, MAX_REPORTED_ERRORS)
        .map((error) => toGraphQLError(publicCauseOf(error, ctx), ctx, error)),
    };
  }

  async function responseForOperation(request: Request): Promise<GraphQLResponse | null> {
    if (!request.operation) return null; // Apollo says which name is missing.
    try {
      return respond(200, await execute(request, request.operation));
    } catch (error) {
      const ctx = request.contextValue;
      const cause = toPublicError(error, ctx.log, ctx.requestId);
      const response = respond(cause.status < 500 ? 400 : cause.status, {
        errors: [toGraphQLError(cause, ctx)],
      });
      if (cause.status === 503) response.http.headers.set('retry-after', retryAfter(cause));
      return response;
    }
  }

  return { requestDidStart: () => Promise.resolve({ responseForOperation }) };
}

/** A field that a full queue refused answers for the whole request, as a full process does. */
function wasTurnedAway(error: unknown): error is KermesError {
  return error instanceof KermesError && error.status === 503 && !!error.details?.retryAfterSeconds;
}

function respond(status: number, singleResult: FormattedExecutionResult): GraphQLResponse {
  return { http: { status, headers: new HeaderMap() }, body: { kind: 'single', singleResult } };
}
