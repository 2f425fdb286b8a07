import { randomUUID } from 'node:crypto';
import type {
  GraphQLArgument,
  GraphQLInputField,
  GraphQLInputType,
  GraphQLOutputType,
} from 'graphql';
import {
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isNonNullType,
  isObjectType,
  OperationTypeNode,
} from 'graphql';
import { catalog } from '../src/app.ts';
import { present } from '../src/kernel/collections.ts';
import type { Database } from '../src/kernel/database/database.ts';
import { join, raw, sql } from '../src/kernel/database/sql.ts';
import { buildSchema } from '../src/transport/graphql/build-schema.ts';
import { accessRuleOf } from '../src/transport/graphql/guards.ts';

export const schema = buildSchema(catalog);

/** Every root field, with an operation that calls it. */
export const rootFields = [OperationTypeNode.QUERY, OperationTypeNode.MUTATION].flatMap((kind) =>
  Object.values(present(schema.getRootType(kind)).getFields()).map((field) => {
    const declared = field.args.map(({ name, type }) => `$${name}: ${String(type)}`).join(', ');
    const passed = field.args.map(({ name }) => `${name}: $${name}`).join(', ');
    const documentWith = (selection: string): string =>
      declared
        ? `${kind} (${declared}) { ${field.name}(${passed}) ${selection} }`
        : `${kind} { ${field.name} ${selection} }`;
    const document = documentWith(isLeafType(getNamedType(field.type)) ? '' : '{ __typename }');
    return { kind, field, name: field.name, rule: accessRuleOf(field), document, documentWith };
  }),
);

const SCALARS: Record<string, unknown> = {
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
const TEXTS: Record<string, string> = {
  buyerPhone: '9811234567',
  email: 'a@example.com',
  result: '12345',
  document: '52998224725',
  slug: 'quina',
  lottery: 'quina',
};
/** Optional, but the operation needs one of its kind. */
const WANTED = ['quantity', 'orderId', 'gameId', 'payerId', 'name', 'document'];

function sampleOf(name: string, type: GraphQLInputType, id: string): unknown {
  const nullable = getNullableType(type);
  if (isListType(nullable)) return [sampleOf(name, nullable.ofType, id)];
  if (isEnumType(nullable)) return nullable.getValues()[0]?.name;
  if (isInputObjectType(nullable)) return sampleValues(Object.values(nullable.getFields()), id);
  if (name === 'idempotencyKey') return randomUUID();
  return nullable.name === 'ID' ? id : (TEXTS[name] ?? SCALARS[nullable.name]);
}

/** Values for the required arguments or input fields, with `id` wherever an id goes. */
export function sampleValues(
  inputs: readonly (GraphQLArgument | GraphQLInputField)[],
  id: string,
): Record<string, unknown> {
  const needed = inputs.filter(({ name, type }) => isNonNullType(type) || WANTED.includes(name));
  return Object.fromEntries(needed.map(({ name, type }) => [name, sampleOf(name, type, id)]));
}

/** Selects all that can be reached from a type, through relations too. */
export function selectEverything(type: GraphQLOutputType, depth: number): string {
  const named = getNamedType(type);
  if (!isObjectType(named)) return '';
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

/** The first id of every table with rows of this tenant, or of each group that these columns make. */
export async function sampleIds(
  db: Database,
  tenantId: string,
  groupedBy: string[] = [],
): Promise<string[]> {
  const tables = await db.sql.query<{ name: string; kinds: string }>(sql`
    select table_name as name, string_agg(column_name, ',') filter (where column_name <> 'id') as kinds
    from information_schema.columns
    where table_schema = 'public' and column_name = any(${['id', 'tenant_id', ...groupedBy]})
    group by 1 having array_agg(column_name::text) @> '{id,tenant_id}'`);
  const selects = tables.map(
    ({ name, kinds }) => sql`(
      select min(id::text) as id
      from ${raw(name)} where tenant_id = ${tenantId} group by ${raw(kinds)})`,
  );
  const rows = await db.sql.query<{ id: string }>(join(selects, ' union all '));
  return [tenantId, ...rows.map(({ id }) => id)];
}
