import type {
  ApolloServerPlugin,
  GraphQLRequestContextResponseForOperation,
  GraphQLResponse,
} from '@apollo/server';
import { HeaderMap } from '@apollo/server';
import type { FormattedExecutionResult, GraphQLSchema } from 'graphql';
import { getVariableValues } from 'graphql';
import { LRUCache } from 'lru-cache';
import type { Context } from '../../kernel/context.ts';
import { KermesError } from '../../kernel/errors.ts';
import { toPublicError } from '../../kernel/failures.ts';
import { costCheck } from './cost.ts';
import { toGraphQLError } from './format-error.ts';
import type { Operation, Variables } from './operation.ts';
import { compileOperation, publicCauseOf } from './operation.ts';

const MAX_COMPILED_OPERATIONS = 200;
const MAX_REPORTED_ERRORS = 20;

type Request = GraphQLRequestContextResponseForOperation<Context>;

interface Prepared {
  checkCost(variables: Variables): void;
  run?: Operation;
}

/** Apollo speaks HTTP, parses and validates; the operation then runs as REST's do. */
export function executorPlugin(schema: GraphQLSchema): ApolloServerPlugin<Context> {
  const cache = new LRUCache<string, Prepared>({ max: MAX_COMPILED_OPERATIONS });

  async function execute(request: Request): Promise<FormattedExecutionResult> {
    const { contextValue: ctx, document, operation, queryHash } = request;
    const name = request.operationName ?? undefined;
    const variables = request.request.variables ?? {};

    const { errors } = getVariableValues(schema, operation?.variableDefinitions ?? [], variables, {
      maxErrors: 1,
    });
    if (errors) throw new KermesError('validation_failed', { message: errors[0]?.message });

    const key = `${queryHash} ${name}`;
    const prepared = cache.get(key) ?? { checkCost: costCheck(schema, document, name) };
    cache.set(key, prepared);
    prepared.checkCost(variables);
    prepared.run ??= compileOperation(schema, document, name);

    const result = await prepared.run(ctx, variables);
    return {
      data: result.data,
      errors: result.errors
        ?.slice(0, MAX_REPORTED_ERRORS)
        .map((error) => toGraphQLError(publicCauseOf(error, ctx), ctx.requestId, error)),
    };
  }

  async function responseForOperation(request: Request): Promise<GraphQLResponse | null> {
    if (!request.operation) return null; // Apollo says which name is missing.
    try {
      return respond(200, await execute(request));
    } catch (error) {
      const { log, requestId } = request.contextValue;
      const cause = toPublicError(error, log, requestId);
      return respond(cause.status < 500 ? 400 : cause.status, {
        errors: [toGraphQLError(cause, requestId)],
      });
    }
  }

  return { requestDidStart: () => Promise.resolve({ responseForOperation }) };
}

function respond(status: number, singleResult: FormattedExecutionResult): GraphQLResponse {
  return { http: { status, headers: new HeaderMap() }, body: { kind: 'single', singleResult } };
}
