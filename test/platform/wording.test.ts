import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { buildSchema, isInputObjectType, isIntrospectionType, isObjectType } from 'graphql';
import { IntlMessageFormat } from 'intl-messageformat';
import { catalog } from '../../src/app.ts';
import { INVOICES_TABLE } from '../../src/products/invoices/files/invoice-columns.ts';
import { SALES_TABLE } from '../../src/products/raffles/imports/sale-columns.ts';
import { LANGUAGES } from '../../src/wording/languages.ts';

const { definitions, labels } = catalog.dictionary;

/** The names that a message asks for when it is formatted. */
function valuesUsedBy(text, locale) {
  const used = new Set();
  const values = new Proxy({}, { has: () => true, get: (_, name) => (used.add(name), 2) });
  assert.equal(typeof new IntlMessageFormat(text, locale).format(values), 'string');
  return used;
}

test('every wording formats in every language, with exactly its declared values', () => {
  assert.ok(definitions.size > 200);
  for (const [code, { text, api, values = {} }] of definitions) {
    const [en, pt, es] = LANGUAGES.map(({ locale }, index) => valuesUsedBy(text[index], locale));
    assert.deepEqual([pt, es], [en, en], code);
    const all = en.union(valuesUsedBy(api ?? text[0], 'en-US'));
    assert.deepEqual(all, new Set(Object.keys(values)), code);
  }
});

test('every argument, input field and imported column has a label', () => {
  const schema = buildSchema(readFileSync('schema/schema.graphql', 'utf8'));
  const inputs = Object.values(schema.getTypeMap()).flatMap((type) => {
    if (isInputObjectType(type)) return Object.values(type.getFields());
    if (!isObjectType(type) || isIntrospectionType(type)) return [];
    return Object.values(type.getFields()).flatMap(({ args }) => args);
  });
  const columns = [SALES_TABLE, INVOICES_TABLE].flatMap(({ headings }) => Object.keys(headings));
  const names = new Set([...inputs.map(({ name }) => name), ...columns]);
  assert.deepEqual([...names.difference(labels)], []);
});
