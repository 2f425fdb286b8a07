import assert from 'node:assert/strict';
import { test } from 'node:test';
import pg from 'pg';
import {
  sampleIds,
  rootFields,
  sampleValues,
  schema,
  selectEverything,
} from '../../scripts/samples.ts';
import { catalog } from '../../src/app.ts';
import { compileRoutes } from '../../src/transport/rest/compile-route.ts';
import { bootKermes } from '../support/kermes.ts';
import { populate } from './populate.ts';

const kermes = await bootKermes();
const org = await kermes.newOrganization();
await populate(org);
const ids = await sampleIds(kermes.operator.db, org.id);

const sendQuery = pg.Client.prototype.query;
let statements = 0;
pg.Client.prototype.query = function (...args) {
  if (
    this.connectionParameters.application_name === 'kermes' &&
    !String(args[0]).startsWith('set ')
  )
    statements++;
  return sendQuery.apply(this, args);
};

async function statementsOf(request) {
  const before = statements;
  await request();
  return statements - before;
}

test('no REST list sends more statements for a larger page', async () => {
  for (const { route } of compileRoutes(schema, catalog, catalog.surface('v1')).filter(
    ({ nodes }) => nodes,
  )) {
    const path = `/v1${route.path.replace(':id', org.raffleId)}`;
    await org.api.read(path);
    const small = await statementsOf(() => org.api.read(`${path}?limit=1`));
    assert.ok(small > 0);
    assert.equal(await statementsOf(() => org.api.read(`${path}?limit=100`)), small, path);
  }
});

test('a page of orders takes two statements: the key with its limits, and the page', async () => {
  assert.equal(await statementsOf(() => org.api.read('/v1/orders')), 2);
  assert.equal(await statementsOf(() => org.api.read('/v1/orders?include=buyer_pii')), 3);
});

test('no GraphQL connection sends a statement for each node, whatever is selected', async () => {
  const lists = rootFields.filter(
    ({ field, rule }) =>
      field.args.some(({ name }) => name === 'first') &&
      ['viewer', 'staff', 'owner'].includes(rule.role),
  );
  for (const { name, field, documentWith } of lists) {
    const document = documentWith(selectEverything(field.type, 2));
    const pageOf = (first, id) =>
      org.owner.graphql(document, { ...sampleValues(field.args, id), first });
    let id;
    for (id of ids) if (!(await pageOf(1, id)).errors) break;
    const { data } = await pageOf(50, id);
    const full = await statementsOf(() => pageOf(50, id));

    // A relation that the first node lacks may add a statement, so the bound is one for each.
    const relations = document.split('{').length - 3;
    assert.ok(
      full <= 2 + relations,
      `${name}: ${full} statements for ${data[name].nodes.length} nodes`,
    );
    assert.equal(
      full,
      await statementsOf(() => pageOf(Math.min(2, data[name].nodes.length) || 1, id)),
      name,
    );
  }
});
