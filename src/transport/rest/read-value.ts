import type { GraphQLInputType } from 'graphql';
import {
  coerceInputValue,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isListType,
  isScalarType,
} from 'graphql';

export const INVALID = Symbol('invalid');

const PLAIN_WORDS: Record<string, string> = {
  Boolean: 'true or false',
  Float: 'a number',
  ID: 'text',
  Int: 'a whole number of 32 bits',
  String: 'text',
};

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
  try {
    coerceInputValue(variable, type);
    return variable;
  } catch {
    return INVALID;
  }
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

export function describeType(type: GraphQLInputType): string {
  const nullable = getNullableType(type);
  if (isListType(nullable)) return `a list in which each item is ${describeType(nullable.ofType)}`;
  if (isEnumType(nullable))
    return `one of ${nullable
      .getValues()
      .map(({ value }) => String(value))
      .join(', ')}`;
  if (isScalarType(nullable)) return PLAIN_WORDS[nullable.name] ?? String(nullable.description);
  const fields = Object.values(nullable.getFields()).map(
    (field) => `${field.name} (${describeType(field.type)})`,
  );
  return `an object of ${fields.join(', ')}`;
}
