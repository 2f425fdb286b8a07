import type { GraphQLArgument, GraphQLField, GraphQLObjectType, GraphQLSchema } from 'graphql';
import {
  defaultFieldResolver,
  getDirectiveValues,
  isIntrospectionType,
  isObjectType,
} from 'graphql';
import { authorize } from '../../kernel/access/authorize.ts';
import type { AccessRule, PiiRule } from '../../kernel/access/directives.ts';
import { confinedDirective, piiDirective, scopeDirective } from '../../kernel/access/directives.ts';
import type { Context } from '../../kernel/context.ts';
import { disclose, reveal } from '../../platform/privacy/disclosures.ts';
import { masks } from '../../platform/privacy/masks.ts';

type Field = GraphQLField<unknown, Context, Record<string, unknown>>;

export function accessRuleOf({ astNode }: Field | GraphQLArgument): AccessRule | undefined {
  return astNode ? getDirectiveValues(scopeDirective, astNode) : undefined;
}

export function piiRuleOf({ astNode }: Field): PiiRule | undefined {
  return astNode ? (getDirectiveValues(piiDirective, astNode) as PiiRule | undefined) : undefined;
}

export function isConfined({ astNode }: Field): boolean {
  return Boolean(astNode && getDirectiveValues(confinedDirective, astNode));
}

/**
 * Wraps the resolvers so that they do what `@scope`, `@pii` and `@confined` say. Throws if a
 * field that runs code has no rule. `computed` names those below the root, as `Type.field`.
 */
export function enforceDirectives(schema: GraphQLSchema, computed: Set<string>): void {
  const roots = [schema.getQueryType(), schema.getMutationType()];
  const needsRule = (type: GraphQLObjectType, field: Field): boolean =>
    roots.includes(type) || computed.has(`${type.name}.${field.name}`);

  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || isIntrospectionType(type)) continue;
    for (const field of Object.values(type.getFields()) as Field[]) {
      const rule = accessRuleOf(field);
      if (!rule && needsRule(type, field)) {
        throw new Error(`${type.name}.${field.name} has no @scope, so nobody could be refused.`);
      }
      if (rule?.inherited && roots.includes(type)) {
        throw new Error(`${type.name}.${field.name} has no object to inherit a rule from.`);
      }
      field.resolve = (field.extensions.resolve as Field['resolve']) ?? field.resolve;
      // Each wraps the one before, so the field's own rule runs first.
      maskField(field);
      if (isConfined(field)) guardField(field, { role: 'viewer' }, false);
      for (const argument of field.args) guardArgument(field, argument);
      if (rule && !rule.inherited) guardField(field, rule, type === schema.getMutationType());
    }
  }
}

function guardField(field: Field, rule: AccessRule, isMutation: boolean): void {
  const resolve = field.resolve ?? defaultFieldResolver;
  field.resolve = (source, args, ctx, info) => {
    authorize(ctx.actor, rule, isMutation);
    return resolve(source, args, ctx, info);
  };
}

function guardArgument(field: Field, argument: GraphQLArgument): void {
  const rule = accessRuleOf(argument);
  if (!rule) return;
  const resolve = field.resolve ?? defaultFieldResolver;
  field.resolve = (source, args, ctx, info) => {
    const value = args[argument.name];
    if (Array.isArray(value) ? value.length > 0 : value) {
      authorize(ctx.actor, rule);
      if (rule.reveals) reveal(ctx, rule.reveals, info);
    }
    return resolve(source, args, ctx, info);
  };
}

function maskField(field: Field): void {
  const rule = piiRuleOf(field);
  if (!rule) return;
  if (field.resolve) throw new Error(`${field.name} has @pii, so it must be a plain property.`);
  const { name } = field;
  const mask = masks[rule.mask];
  const idProperty = rule.by ?? 'personId';
  field.resolve = (source, _args, ctx, info) => {
    const { [idProperty]: personId, [name]: value = null } = source as Record<
      string,
      string | null
    >;
    // Null says that the row is about nobody. A row without the property stays masked.
    if (value === null || personId === null) return value;
    return personId && disclose(ctx, rule.of, personId, info) ? value : mask(value);
  };
}
