import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { isIntrospectionType, isObjectType } from 'graphql';
import { schema } from '../../scripts/samples.ts';
import { accessRuleOf, isConfined, piiRuleOf } from '../../src/transport/graphql/guards.ts';

function describeRule({ role, surface, key, reveals, duringMaintenance, inherited }) {
  return [
    inherited && 'as its object',
    role,
    (surface ?? key) && `${surface ?? 'any'} key${key ? ` with ${key}` : ''}`,
    reveals && `reveals the ${reveals}`,
    duringMaintenance && 'also in maintenance',
  ];
}

function* rowsOf(name, field) {
  const pii = piiRuleOf(field);
  const parts = [
    ...describeRule(accessRuleOf(field) ?? {}),
    pii && `masked for the ${pii.of}`,
    isConfined(field) && 'members only',
  ].filter(Boolean);
  if (parts.length > 0) yield `${name} ${parts.join(', ')}`;
  for (const argument of field.args ?? []) yield* rowsOf(`${name}(${argument.name})`, argument);
}

// access.test.ts shows that the server does what the schema says; this pins what the schema says.
test('the schema grants exactly what permissions.txt lists', async () => {
  const types = Object.values(schema.getTypeMap()).filter(
    (type) => isObjectType(type) && !isIntrospectionType(type),
  );
  const granted = types.flatMap((type) =>
    Object.values(type.getFields()).flatMap((field) => [
      ...rowsOf(`${type.name}.${field.name}`, field),
    ]),
  );
  const listed = (await readFile('test/transport/permissions.txt', 'utf8'))
    .split('\n')
    .filter((line) => line && !line.startsWith('#'))
    .map((line) => line.replace(/ +/, ' '));
  const unlisted = granted.filter((row) => !listed.includes(row));
  const notGranted = listed.filter((row) => !granted.includes(row));
  assert.deepEqual({ unlisted, notGranted }, { unlisted: [], notGranted: [] });
  assert.equal(listed.length, granted.length, 'A line is listed twice.');
});
