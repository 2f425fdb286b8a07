import type { DocumentNode, ExecutionResult, GraphQLError, GraphQLSchema } from 'graphql';
import { execute } from 'graphql';
import type { CompilerOptions } from 'graphql-jit';
import { compileQuery, isCompiledQuery } from 'graphql-jit';
import type { Context } from '../../kernel/context.ts';
import { KermesError } from '../../kernel/errors.ts';
import { toPublicError } from '../../kernel/failures.ts';
import { noteRequest } from '../../kernel/threads/pace.ts';
import { logDisclosures, pendingDisclosures } from '../../platform/privacy/disclosures.ts';
import { unlessOverloaded } from '../http/shed-load.ts';

export type Variables = Record<string, unknown>;
export type Operation = (ctx: Context, variables: Variables) => Promise<ExecutionResult>;

/** Costs nothing to make. */
export function interpretOperation(
  schema: GraphQLSchema,
  document: DocumentNode,
  operationName?: string,
): Operation {
  return supervised((contextValue, variableValues) =>
    execute({ schema, document, operationName, contextValue, variableValues }),
  );
}

/** Runs faster, but takes milliseconds and up to megabytes to make. */
export function compileOperation(
  schema: GraphQLSchema,
  document: DocumentNode,
  operationName?: string,
  options: Partial<CompilerOptions> = {},
): Operation {
  const compiled = compileQuery(schema, document, operationName, options);
  if (!isCompiledQuery(compiled)) {
    throw new Error('A valid operation did not compile.', { cause: compiled.errors?.[0] });
  }
  return supervised((ctx, variables) => compiled.query(undefined, ctx, variables));
}

/** What surrounds every execution of the schema, for REST and GraphQL alike. */
function supervised(
  run: (ctx: Context, variables: Variables) => ExecutionResult | Promise<ExecutionResult>,
): Operation {
  const runAndLog: Operation = async (ctx, variables) => {
    const result = await run(ctx, variables);
    // If this write fails, it throws, and nothing of the result leaves.
    const disclosures = pendingDisclosures(ctx);
    if (disclosures.length > 0) await logDisclosures(ctx, disclosures);
    return result;
  };
  return (ctx, variables) => {
    const caller = ctx.actor.standing?.tenantId ?? 'public';
    noteRequest(caller);
    return unlessOverloaded(ctx.services, caller, () => runAndLog(ctx, variables));
  };
}

/** What a resolver threw, in the form that its caller may see. */
export function publicCauseOf(error: GraphQLError, ctx: Context): KermesError {
  return toPublicError(error.originalError ?? error, ctx.log, ctx.requestId);
}
