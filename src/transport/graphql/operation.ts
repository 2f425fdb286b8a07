import type { DocumentNode, ExecutionResult, GraphQLError, GraphQLSchema } from 'graphql';
import type { CompilerOptions } from 'graphql-jit';
import { compileQuery, isCompiledQuery } from 'graphql-jit';
import type { Context } from '../../kernel/context.ts';
import { KermesError } from '../../kernel/errors.ts';
import { toPublicError } from '../../kernel/failures.ts';
import { logDisclosures, pendingDisclosures } from '../../platform/privacy/disclosures.ts';
import { unlessOverloaded } from '../http/shed-load.ts';

export type Variables = Record<string, unknown>;
export type Operation = (ctx: Context, variables: Variables) => Promise<ExecutionResult>;

/** The one way that the schema is executed, for REST and GraphQL alike. */
export function compileOperation(
  schema: GraphQLSchema,
  document: DocumentNode,
  operationName?: string,
  options: Partial<CompilerOptions> = {},
): Operation {
  const compiled = compileQuery(schema, document, operationName, options);
  if (!isCompiledQuery(compiled)) {
    throw new KermesError('validation_failed', { message: compiled.errors?.[0]?.message });
  }
  const execute: Operation = async (ctx, variables) => {
    const result = await compiled.query(undefined, ctx, variables);
    // If this write fails, it throws, and nothing of the result leaves.
    const disclosures = pendingDisclosures(ctx);
    if (disclosures.length > 0) await logDisclosures(ctx, disclosures);
    return result;
  };
  return (ctx, variables) =>
    unlessOverloaded(ctx.services, ctx.actor.standing?.tenantId ?? 'public', () =>
      execute(ctx, variables),
    );
}

/** What a resolver threw, in the form that its caller may see. */
export function publicCauseOf(error: GraphQLError, ctx: Context): KermesError {
  return toPublicError(error.originalError ?? error, ctx.log, ctx.requestId);
}
