import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { rootFields, sampleIds, selectEverything } from '../../scripts/samples.ts';
import { Client } from '../support/client.ts';
import { bootKermes } from '../support/kermes.ts';
import { documents } from '../support/openapi.ts';
import { fromInputs, fromJsonSchema, recordOf } from './arbitraries.ts';
import { populate } from './populate.ts';

// No worker runs, so no generated address is ever called.
const kermes = await bootKermes();
const org = await kermes.newOrganization();
await populate(org);
await kermes.sql('update users set is_operator = true');
const ids = await sampleIds(kermes.operator.db, org.id);

const sampling = {
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? 8),
};
/** After these, the owner's other requests would all be refused alike. */
const LOCKS_OUT = /signOut|Member|administerTenant|Maintenance|savePlan/;
const loggedErrors = () => kermes.logs.filter((line) => line.includes('"level":50')).at(-1);
const asText = (value) =>
  (typeof value === 'string' ? value : JSON.stringify(value)).toWellFormed();

function requestsOf(template, { parameters = [], requestBody }, known) {
  const within = (place) => {
    const here = parameters.filter((parameter) => parameter.in === place);
    const required = here.filter((parameter) => parameter.required).map(({ name }) => name);
    return recordOf(
      here.map(({ name, schema }) => [name, fromJsonSchema(name, schema, known)]),
      required,
    ).map((values) =>
      Object.entries(values)
        .filter(([, value]) => value !== undefined)
        .map(([name, value]) => [name, encodeURIComponent(asText(value))]),
    );
  };
  const body = requestBody
    ? fromJsonSchema('', requestBody.content['application/json'].schema, known)
    : fc.constant(undefined);
  return fc
    .tuple(within('path'), within('query'), within('header'), body)
    .map(([path, query, headers, content]) => ({
      url: `${template.replaceAll(/\{(\w+)\}/g, (_, name) => new Map(path).get(name) || '-')}?${query.map((pair) => pair.join('=')).join('&')}`,
      headers: Object.fromEntries(headers),
      body: content === undefined ? undefined : JSON.stringify(content),
    }));
}

test('no request made from an OpenAPI file fails on our side, and every reply fits it', async () => {
  const faults = [];
  let accepted = 0;
  for (const { paths, components } of Object.values(documents)) {
    for (const [template, operations] of Object.entries(paths)) {
      const { headers: key } = template.startsWith('/api/') ? org.lottery : org.api;
      const client = new Client(kermes.url, key);
      for (const [method, operation] of Object.entries(operations)) {
        for (const request of await fc.sample(
          requestsOf(template, operation, { ...components, ids }),
          sampling,
        )) {
          const { status } = await client.request(method.toUpperCase(), request.url, request);
          if (status >= 500)
            faults.push(`${method} ${JSON.stringify(request).slice(0, 400)} ${loggedErrors()}`);
          if (status < 300) accepted++;
        }
      }
    }
  }
  assert.deepEqual(faults, []);
  assert.ok(accepted > 50, `only ${accepted} requests were valid`);
});

test('nor does an operation made from the GraphQL schema', async () => {
  const faults = [];
  let accepted = 0;
  for (const { name, field, documentWith } of rootFields.filter(
    (each) => !LOCKS_OUT.test(each.name),
  )) {
    const document = documentWith(selectEverything(field.type, 1));
    const samples = (await fc.sample(fromInputs(field.args, ids), sampling)).slice(
      0,
      field.args.length > 0 ? undefined : 1,
    );
    const run = async (variables) => {
      const { status, errors, text } = await org.owner.graphql(document, variables);
      if (status >= 500 || text.includes('internal_error'))
        faults.push(`${name} ${JSON.stringify(variables).slice(0, 400)} ${loggedErrors()}`);
      if (!errors) accepted++;
    };
    await Promise.all(samples.map(run));
  }
  assert.deepEqual(faults, []);
  assert.ok(accepted > 100, `only ${accepted} operations were valid`);
});
