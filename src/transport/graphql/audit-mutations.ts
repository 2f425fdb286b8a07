import type { GraphQLInputType, GraphQLSchema } from 'graphql';
import { defaultFieldResolver, getNullableType, isInputObjectType, isListType } from 'graphql';
import type { Context } from '../../kernel/context.ts';
import { audited } from '../../platform/audit/audited.ts';
import { accessRuleOf } from './guards.ts';

type Values = Record<string, unknown>;
type Inputs = readonly { name: string; type: GraphQLInputType }[];

const MAX_LOGGED_ITEMS = 20;
/** The operator's names for plans and tenants, which are neither personal nor secret. */
const OPERATOR_TEXTS = ['name', 'plan'];

/** Every mutation by a member or the operator gets an audit entry, with no code of its own. */
export function auditMutations(schema: GraphQLSchema): void {
  for (const field of Object.values(schema.getMutationType()?.getFields() ?? {})) {
    const role = accessRuleOf(field)?.role;
    if (role === 'anyone' || role === 'signed_in') continue;
    const byOperator = role === 'operator';
    const resolve = field.resolve ?? defaultFieldResolver;
    field.resolve = (source, args: Values, ctx: Context, info) => {
      if (ctx.actor.kind !== 'user') return resolve(source, args, ctx, info);
      const details = withoutText(field.args, args, byOperator ? OPERATOR_TEXTS : []);
      return audited(ctx, { action: field.name, details, byOperator }, () =>
        resolve(source, args, ctx, info),
      );
    };
  }
}

function withoutText(inputs: Inputs, values: Values, keptTexts: string[]): Values {
  const describe = (name: string, value: unknown, declared: GraphQLInputType): unknown => {
    const type = getNullableType(declared);
    if (value === null || value === undefined) return value;
    if (isListType(type))
      return (value as unknown[])
        .slice(0, MAX_LOGGED_ITEMS)
        .map((item) => describe(name, item, type.ofType));
    if (isInputObjectType(type))
      return withoutText(Object.values(type.getFields()), value as Values, keptTexts);
    const isFreeText =
      type.name === 'String'
        ? !keptTexts.includes(name)
        : type.name === 'ID' && !/^[\w-]{1,64}$/.test(value as string);
    return isFreeText || name === 'birthDate' ? '…' : value;
  };
  return Object.fromEntries(
    inputs.map(({ name, type }) => [name, describe(name, values[name], type)]),
  );
}
