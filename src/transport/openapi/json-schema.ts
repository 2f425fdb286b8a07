import type { GraphQLInputType, GraphQLLeafType, GraphQLOutputType } from 'graphql';
import {
  assertLeafType,
  getNullableType,
  isEnumType,
  isListType,
  isNonNullType,
  isInputObjectType,
  isRequiredInputField,
} from 'graphql';
import type { Selected } from '../rest/selection.ts';

export type JsonSchema = Record<string, unknown>;
/** The schemas of named fragments, filled as they are met. */
export type Components = Record<string, JsonSchema>;

const BUILT_IN: Record<string, JsonSchema> = {
  Boolean: { type: 'boolean' },
  Float: { type: 'number' },
  ID: { type: 'string' },
  Int: { type: 'integer', format: 'int32' },
  String: { type: 'string' },
};

export function reference(name: string): JsonSchema {
  return { $ref: `#/components/schemas/${name}` };
}

export function objectOf(
  properties: Record<string, JsonSchema>,
  required = Object.keys(properties),
): JsonSchema {
  return { type: 'object', required, properties };
}

export function inputSchema(type: GraphQLInputType): JsonSchema {
  const nullable = getNullableType(type);
  if (isListType(nullable)) return { type: 'array', items: inputSchema(nullable.ofType) };
  if (!isInputObjectType(nullable)) return leafSchema(nullable);

  const fields = Object.values(nullable.getFields());
  const properties = fields.map(({ name, description, ...field }) => {
    return [name, { ...inputSchema(field.type), description: description ?? undefined }] as const;
  });
  const required = fields.filter(isRequiredInputField).map(({ name }) => name);
  return { ...objectOf(Object.fromEntries(properties), required), additionalProperties: false };
}

export function outputSchema(selected: Selected, components: Components): JsonSchema {
  const ofType = (type: GraphQLOutputType): JsonSchema => {
    const nullable = getNullableType(type);
    const schema = isListType(nullable)
      ? { type: 'array', items: ofType(nullable.ofType) }
      : itemSchema(selected, nullable, components);
    return isNonNullType(type) ? schema : orNull(schema);
  };
  return { ...ofType(selected.field.type), description: selected.field.description ?? undefined };
}

function itemSchema(
  { children, fragmentName }: Selected,
  type: GraphQLOutputType,
  components: Components,
): JsonSchema {
  if (children.length === 0) return leafSchema(assertLeafType(type));
  const schema = objectOf(
    Object.fromEntries(children.map((child) => [child.key, outputSchema(child, components)])),
  );
  if (!fragmentName) return schema;
  components[fragmentName] = schema;
  return reference(fragmentName);
}

function leafSchema(type: GraphQLLeafType): JsonSchema {
  if (isEnumType(type))
    return { type: 'string', enum: type.getValues().map(({ value }): unknown => value) };
  return BUILT_IN[type.name] ?? (type.extensions.jsonSchema as JsonSchema);
}

function orNull(schema: JsonSchema): JsonSchema {
  if (typeof schema.type === 'string' && !schema.enum)
    return { ...schema, type: [schema.type, 'null'] };
  return { anyOf: [schema, { type: 'null' }] };
}
