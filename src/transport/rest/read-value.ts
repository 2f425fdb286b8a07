import type { GraphQLInputType } from 'graphql';
import { getNullableType, isEnumType, isInputObjectType, isListType } from 'graphql';
import { fits } from '../graphql/input-problems.ts';

export const INVALID = Symbol('invalid');

/** Gives text from a URL the JSON type that the variable expects, where it can. */
export function fromText(text: unknown, type: GraphQLInputType): unknown {
  const nullable = getNullableType(type);
  if (isListType(nullable)) {
    const items = [text].flat().flatMap((item) => String(item).split(','));
    return items.map((item) => fromText(item, nullable.ofType));
  }
  if (typeof text !== 'string') return text;
  if (nullable.name === 'Int' && /^-?\d+$/.test(text)) return Number(text);
  if (nullable.name === 'Boolean' && /^(true|false)$/.test(text)) return text === 'true';
  return text;
}

/** The value as a GraphQL variable, or `INVALID`. */
export function toVariable(value: unknown, type: GraphQLInputType): unknown {
  const nullable = getNullableType(type);
  // GraphQL would take a lone value for a list of one.
  if (isListType(nullable) && value !== null && !Array.isArray(value)) return INVALID;
  const variable = withEnumNames(value, type);
  return fits(variable, type) ? variable : INVALID;
}

function withEnumNames(value: unknown, type: GraphQLInputType): unknown {
  const nullable = getNullableType(type);
  if (isListType(nullable) && Array.isArray(value)) {
    return value.map((item) => withEnumNames(item, nullable.ofType));
  }
  if (isInputObjectType(nullable) && typeof value === 'object' && value && !Array.isArray(value)) {
    const fields = Object.entries(value).map(([name, item]: [string, unknown]) => {
      const field = nullable.getFields()[name];
      return [name, field ? withEnumNames(item, field.type) : item];
    });
    return Object.fromEntries(fields);
  }
  return isEnumType(nullable) && typeof value === 'string' ? value.toUpperCase() : value;
}
