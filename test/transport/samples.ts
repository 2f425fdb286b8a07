import { randomUUID } from 'node:crypto';
import {
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isNonNullType,
} from 'graphql';
import { catalog } from '../../src/app.ts';
import { buildSchema } from '../../src/transport/graphql/build-schema.ts';
import { accessRuleOf } from '../../src/transport/graphql/guards.ts';

export const schema = buildSchema(catalog);

/** Every root field, with an operation that calls it. */
export const rootFields = ['query', 'mutation'].flatMap((kind) =>
  Object.values(schema.getRootType(kind).getFields()).map((field) => {
    const declared = field.args.map(({ name, type }) => `$${name}: ${type}`).join(', ');
    const passed = field.args.map(({ name }) => `${name}: $${name}`).join(', ');
    const documentWith = (selection) =>
      declared
        ? `${kind} (${declared}) { ${field.name}(${passed}) ${selection} }`
        : `${kind} { ${field.name} ${selection} }`;
    const document = documentWith(isLeafType(getNamedType(field.type)) ? '' : '{ __typename }');
    return { kind, field, name: field.name, rule: accessRuleOf(field), document, documentWith };
  }),
);

const SCALARS = {
  Boolean: true,
  Cents: 100,
  Currency: 'MXN',
  DateTime: '2099-01-01T00:00:00Z',
  Day: '2099-01-01',
  Float: 1,
  Int: 10,
  String: 'text',
  TimeBound: '2020-01-01',
};
const TEXTS = {
  buyerPhone: '9811234567',
  email: 'a@example.com',
  result: '12345',
  document: '52998224725',
  slug: 'quina',
  lottery: 'quina',
};
/** Optional, but the operation needs one of its kind. */
const WANTED = ['quantity', 'orderId', 'gameId', 'payerId', 'name', 'document'];

function sampleOf(name, type, id) {
  const nullable = getNullableType(type);
  if (isListType(nullable)) return [sampleOf(name, nullable.ofType, id)];
  if (isEnumType(nullable)) return nullable.getValues()[0].name;
  if (isInputObjectType(nullable)) return sampleValues(Object.values(nullable.getFields()), id);
  if (name === 'idempotencyKey') return randomUUID();
  return nullable.name === 'ID' ? id : (TEXTS[name] ?? SCALARS[nullable.name]);
}

/** Values for the required arguments or input fields, with `id` wherever an id goes. */
export function sampleValues(inputs, id) {
  const needed = inputs.filter(({ name, type }) => isNonNullType(type) || WANTED.includes(name));
  return Object.fromEntries(needed.map(({ name, type }) => [name, sampleOf(name, type, id)]));
}

/** Selects all that can be reached from a type, through relations too. */
export function selectEverything(type, depth) {
  const named = getNamedType(type);
  if (isLeafType(named)) return '';
  const fields = Object.values(named.getFields()).filter((field) => {
    if (
      field.name === 'edges' ||
      field.args.some((arg) => isNonNullType(arg.type) || arg.name === 'first')
    )
      return false;
    return depth > 0 || isLeafType(getNamedType(field.type));
  });
  return `{ __typename ${fields.map((field) => `${field.name} ${selectEverything(field.type, depth - 1)}`).join(' ')} }`;
}
