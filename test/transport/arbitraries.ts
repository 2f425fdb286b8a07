import * as fc from 'fast-check';
import { getNullableType, isEnumType, isInputObjectType, isListType, isNonNullType } from 'graphql';

const AWKWARD_TEXTS = [
  '',
  ' ',
  '\0',
  '\ud800',
  "'; --",
  '%',
  '../..',
  '__proto__',
  'x'.repeat(5000),
  '-1',
  '1e99',
  '2147483648',
  '0000-00-00',
  '9999-12-31',
  '0001-01-01T00:00:00Z',
  '2026-02-30',
];
const PLAUSIBLE_TEXTS = [
  'Ana Ejemplo',
  'ana@example.com',
  '9811234567',
  '52998224725',
  'quina',
  'mega-sena',
  'America/Sao_Paulo',
  'MXN',
  'BRL',
  '2098-01',
  'a-long-enough-key',
];
const awkwardText = fc.oneof(fc.constantFrom(...AWKWARD_TEXTS), fc.string({ unit: 'binary' }));
const awkwardNumber = fc.constantFrom(0, -1, 1.5, 2 ** 31 - 1, -(2 ** 31), 2 ** 31, 2 ** 53, 1e308);
const anything = fc.oneof(awkwardText, awkwardNumber, fc.jsonValue({ maxDepth: 2 }));

/** Mostly what fits, so that a request gets past validation with one odd value in it. */
function mostly(fitting, odd = anything) {
  return fc.oneof({ arbitrary: fitting, weight: 5 }, { arbitrary: odd, weight: 1 });
}

const day = fc.constantFrom('2020-01-01', '2026-06-15', '2099-01-01');
const instant = day.map((date) => `${date}T12:00:00Z`);
const integer = mostly(fc.integer({ min: 1, max: 12 }), awkwardNumber);

/** Texts that suit the name, where there are any. */
function textFor(name, ids) {
  if (/^id$|Ids?$|_id$/.test(name)) return fc.constantFrom(...ids);
  const suited = {
    email: 'ana@example.com',
    phone: '9811234567',
    slug: 'quina',
    lottery: 'quina',
    key: 'a-long-enough-key',
    document: '52998224725',
  };
  const known = Object.keys(suited).find((ending) => name.toLowerCase().endsWith(ending));
  return known ? fc.constant(suited[known]) : fc.constantFrom(...PLAUSIBLE_TEXTS);
}

export function recordOf(entries, requiredKeys) {
  const optional = ([name, value]) => [
    name,
    requiredKeys.includes(name) ? value : fc.option(value, { nil: undefined, freq: 2 }),
  ];
  return fc.record(Object.fromEntries(entries.map(optional)), { noNullPrototype: true });
}

export function fromJsonSchema(name, schema, known) {
  if (schema.$ref) return fromJsonSchema(name, known.schemas[schema.$ref.split('/').at(-1)], known);
  if (schema.enum) return mostly(fc.constantFrom(...schema.enum));
  const [type] = [schema.type].flat();
  if (type === 'array')
    return mostly(fc.array(fromJsonSchema(name, schema.items, known), { maxLength: 6 }));
  if (type === 'object') {
    const properties = Object.entries(schema.properties ?? {});
    return mostly(
      recordOf(
        properties.map(([key, each]) => [key, fromJsonSchema(key, each, known)]),
        schema.required ?? [],
      ),
    );
  }
  if (type === 'integer' || type === 'number') return integer;
  if (type === 'boolean') return mostly(fc.boolean());
  const format = schema.format ?? schema.anyOf?.[0].format;
  return mostly(
    { date: day, 'date-time': instant }[format] ?? textFor(name, known.ids),
    awkwardText,
  );
}

export function fromInputs(inputs, ids) {
  return recordOf(
    inputs.map(({ name, type }) => [name, fromInputType(name, getNullableType(type), ids)]),
    inputs.filter(({ type }) => isNonNullType(type)).map(({ name }) => name),
  );
}

function fromInputType(name, type, ids) {
  if (isListType(type))
    return fc.array(fromInputType(name, getNullableType(type.ofType), ids), { maxLength: 6 });
  if (isInputObjectType(type)) return fromInputs(Object.values(type.getFields()), ids);
  if (isEnumType(type)) return fc.constantFrom(...type.getValues().map((value) => value.name));
  const scalars = {
    Boolean: fc.boolean(),
    Int: integer,
    Float: integer,
    Cents: integer,
    Day: day,
    TimeBound: day,
    DateTime: instant,
  };
  return mostly(scalars[type.name] ?? textFor(name, ids), fc.oneof(awkwardText, fc.constant(null)));
}
