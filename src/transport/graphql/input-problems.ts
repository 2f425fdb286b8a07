import type {
  ASTNode,
  DocumentNode,
  GraphQLEnumValue,
  GraphQLInputObjectType,
  GraphQLInputType,
  GraphQLSchema,
  VariableDefinitionNode,
} from 'graphql';
import {
  coerceInputValue,
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isInputType,
  isListType,
  isNonNullType,
  isRequiredInputField,
  isScalarType,
  Kind,
  typeFromAST,
  TypeInfo,
  visit,
  visitWithTypeInfo,
} from 'graphql';
import type { FieldProblems } from '../../kernel/errors.ts';
import { fieldProblems } from '../../wording/field-problems.ts';
import type { Problem } from '../../wording/problem.ts';
import { requestProblems } from '../../wording/request-problems.ts';
import { typeWords } from '../../wording/type-words.ts';

// graphql-js quotes the faulty value, and all around it. These name only the field and the cause.

const MAX_REPORTED_PROBLEMS = 20;
const MAX_NAME_LENGTH = 64;

type Finding = [path: string[], problem: Problem];
type SpellChoice = (choice: GraphQLEnumValue) => string;

const {
  Boolean: boolean,
  Float,
  Int,
  String: text,
  DateTime,
  Day,
  TimeBound,
  Currency,
  Cents,
  JSONObject,
} = typeWords;
const SCALARS: Partial<Record<string, () => Problem>> = {
  Boolean: boolean,
  ID: text,
  String: text,
  Float,
  Int,
  DateTime,
  Day,
  TimeBound,
  Currency,
  Cents,
  JSONObject,
};

export function mustBe(type: GraphQLInputType, spell: SpellChoice = ({ name }) => name): Problem {
  return requestProblems.mustBe({ type: describeType(type, spell) });
}

function describeType(type: GraphQLInputType, spell: SpellChoice): Problem {
  const nullable = getNullableType(type);
  if (isListType(nullable)) return typeWords.list({ item: describeType(nullable.ofType, spell) });
  if (isEnumType(nullable)) return typeWords.choice({ names: nullable.getValues().map(spell) });
  if (isScalarType(nullable))
    return SCALARS[nullable.name]?.() ?? typeWords.named({ name: nullable.name });
  const members = Object.values(nullable.getFields()).map((field) =>
    typeWords.member({ name: field.name, type: describeType(field.type, spell) }),
  );
  return typeWords.object({ members });
}

/** A field within an object goes by its path there, as in the use cases' own errors. */
export function problemsOfVariables(
  schema: GraphQLSchema,
  definitions: readonly VariableDefinitionNode[],
  variables: Record<string, unknown>,
): FieldProblems {
  const findings = definitions.values().flatMap((definition) => {
    const name = definition.variable.name.value;
    const type = typeFromAST(schema, definition.type);
    const value = Object.hasOwn(variables, name) ? variables[name] : undefined;
    if (!isInputType(type) || (value === undefined && definition.defaultValue)) return [];
    return inspect(value, type, []).map(
      ([path, problem]) => [path.join('.') || name, problem] as const,
    );
  });
  return Object.fromEntries(findings.take(MAX_REPORTED_PROBLEMS));
}

function* inspect(value: unknown, type: GraphQLInputType, path: string[]): Generator<Finding> {
  const nullable = getNullableType(type);
  if (value === undefined || value === null) {
    if (isNonNullType(type)) yield [path, fieldProblems.required()];
  } else if (isListType(nullable)) {
    for (const item of [value].flat()) yield* inspect(item, nullable.ofType, path);
  } else if (isInputObjectType(nullable) && typeof value === 'object' && !Array.isArray(value)) {
    yield* inspectObject(new Map(Object.entries(value)), nullable, path);
  } else if (!fits(value, type)) {
    yield [path, mustBe(type)];
  }
}

function* inspectObject(
  given: Map<string, unknown>,
  type: GraphQLInputObjectType,
  path: string[],
): Generator<Finding> {
  const fields = type.getFields();
  for (const field of Object.values(fields)) {
    if (given.has(field.name) || isRequiredInputField(field)) {
      yield* inspect(given.get(field.name), field.type, [...path, field.name]);
    }
  }
  for (const name of given.keys()) {
    if (!fields[name])
      yield [[...path, name.slice(0, MAX_NAME_LENGTH)], requestProblems.unknownField()];
  }
}

export function fits(value: unknown, type: GraphQLInputType): boolean {
  try {
    coerceInputValue(value, type);
    return true;
  } catch {
    return false;
  }
}

interface Place {
  name: string;
  type: GraphQLInputType;
}

/** One document can have many errors, and is walked only once for them all. */
const placesByDocument = new WeakMap<DocumentNode, Map<number | undefined, Place>>();

/** For a value written in the document, which validation has refused. */
export function problemsOfLiteral(
  schema: GraphQLSchema,
  document: DocumentNode,
  node: ASTNode,
): FieldProblems {
  const places = placesByDocument.getOrInsertComputed(document, () =>
    placesOfValues(schema, document),
  );
  const place = places.get(node.loc?.start);
  if (!place) return { input: fieldProblems.invalid() };

  const type = getNamedType(place.type);
  if (node.kind !== Kind.OBJECT || !isInputObjectType(type))
    return { [place.name]: mustBe(place.type) };
  const missing = Object.values(type.getFields()).filter(
    (field) =>
      isRequiredInputField(field) && !node.fields.some(({ name }) => name.value === field.name),
  );
  return Object.fromEntries(missing.map(({ name }) => [name, fieldProblems.required()]));
}

function placesOfValues(
  schema: GraphQLSchema,
  document: DocumentNode,
): Map<number | undefined, Place> {
  const places = new Map<number | undefined, Place>();
  const typeInfo = new TypeInfo(schema);
  const note = (name: string, value: ASTNode | undefined): void => {
    const type = typeInfo.getInputType();
    if (!value || !type) return;
    places.set(value.loc?.start, { name, type });
    if (value.kind === Kind.LIST) for (const item of value.values) note(name, item);
  };
  const visitor = visitWithTypeInfo(typeInfo, {
    Argument: ({ name, value }) => note(name.value, value),
    ObjectField: ({ name, value }) => note(name.value, value),
    VariableDefinition: ({ variable, defaultValue }) => note(variable.name.value, defaultValue),
  });
  visit(document, visitor);
  return places;
}
