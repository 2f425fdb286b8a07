import type { GraphQLField, GraphQLResolveInfo, GraphQLSchema } from 'graphql';
import { defaultFieldResolver, print } from 'graphql';
import type { Context } from '../../kernel/context.ts';
import type { ChangeRule } from '../../kernel/mutations/change.ts';
import { runMutation } from '../../platform/mutations/run-mutation.ts';
import { auditedAction } from './audit-details.ts';

type Field = GraphQLField<unknown, Context, Record<string, unknown>>;

/** Puts every mutation's resolver inside `runMutation`. Throws if one does not declare its change. */
export function wrapMutations(schema: GraphQLSchema): void {
  for (const field of Object.values(schema.getMutationType()?.getFields() ?? {}) as Field[]) {
    const resolve = field.resolve ?? defaultFieldResolver;
    const rule = field.extensions.change as ChangeRule | undefined;
    if (!rule) throw new Error(`Mutation.${field.name} has no @Change.`);
    field.resolve = (source, args, ctx, info) =>
      runMutation(ctx, {
        rule,
        audited: auditedAction(ctx, field, args),
        describeRequest: () => describeRequest(info),
        resolve: (within) => resolve(source, args, within, info),
      });
  }
}

/** Spacing and the order of JSON keys make no difference. */
function describeRequest({ operation, fragments, variableValues }: GraphQLResolveInfo): string {
  const definitions = [operation, ...Object.values(fragments)].map((node) => print(node));
  return JSON.stringify([definitions, variableValues], (_key, value: unknown) =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}
