import type { GraphQLField, GraphQLInputType } from 'graphql';
import { getNullableType, isInputObjectType, isListType } from 'graphql';
import type { Context } from '../../kernel/context.ts';
import type { AuditedAction } from '../../platform/audit/record-action.ts';
import { accessRuleOf } from './guards.ts';

type Values = Record<string, unknown>;
type Inputs = readonly { name: string; type: GraphQLInputType }[];

const MAX_LOGGED_ITEMS = 20;
/** The operator's names for plans and tenants, which are neither personal nor secret. */
const OPERATOR_TEXTS = ['name', 'plan'];

/** What the audit log says of a mutation by a member or the operator. Null for anyone else's. */
export function auditedAction(
  { actor }: Context,
  field: GraphQLField<unknown, Context, Values>,
  args: Values,
): AuditedAction | null {
  if (actor.kind !== 'user') return null;
  const role = accessRuleOf(field)?.role;
  if (role === 'anyone' || role === 'signed_in') return null;
  const byOperator = role === 'operator';
  const details = withoutText(field.args, args, byOperator ? OPERATOR_TEXTS : []);
  return { action: field.name, details, byOperator };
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
  const given = inputs.filter(({ name }) => values[name] !== undefined);
  return Object.fromEntries(
    given.map(({ name, type }) => [name, describe(name, values[name], type)]),
  );
}
