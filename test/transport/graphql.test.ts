import assert from 'node:assert/strict';
import { test } from 'node:test';
import { getIntrospectionQuery } from 'graphql';
import { auditServer } from 'graphql-http';
import { Client } from '../support/client.ts';
import { bootKermes } from '../support/kermes.ts';
import { CREATE_RAFFLE, RAFFLE } from '../support/organization.ts';

const kermes = await bootKermes();
const org = await kermes.newOrganization();
const stranger = new Client(kermes.url);
const repeat = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join(' ');

test('the graphql-http audit passes its MUST checks', async () => {
  const musts = (await auditServer({ url: `${kermes.url}/graphql` })).filter(({ name }) =>
    name.startsWith('MUST'),
  );
  assert.ok(musts.length > 10);
  assert.deepEqual(
    musts.filter(({ status }) => status !== 'ok').map(({ name }) => name),
    [],
  );
});

test('the usual introspection query fits the limits', async () => {
  const options = {
    specifiedByUrl: true,
    directiveIsRepeatable: true,
    inputValueDeprecation: true,
  };
  const { directives } = await stranger.run(getIntrospectionQuery(options));
  assert.ok(directives.some(({ name }) => name === 'scope'));
});

test('oversized documents are refused before validation', async () => {
  // Each names a field that does not exist, so validation would have answered differently.
  const doubling = repeat(
    30,
    (index) => `fragment F${index} on Query { ...F${index + 1} ...F${index + 1} }`,
  );
  const documents = [
    ['tokens', `{ ${repeat(5000, (index) => `a${index}: nope`)} }`],
    ['tokens', `${'{ nope '.repeat(5000)}${'}'.repeat(5000)}`],
    ['aliases', `{ ${repeat(31, (index) => `a${index}: nope`)} }`],
    ['depth', `${'{ nope '.repeat(17)}${'}'.repeat(17)}`],
    ['selections', `{ ${repeat(501, () => 'nope')} }`],
    ['selections', `{ ...F0 } ${doubling} fragment F30 on Query { nope }`],
    ['selections', `{ __typename } ${doubling} fragment F30 on Query { nope }`],
    ['selections', '{ ...A } fragment A on Query { nope ...A }'],
  ];
  for (const [limit, document] of documents) {
    const { status, errors } = await stranger.graphql(document);
    assert.deepEqual(
      [status, errors[0].extensions.code, errors[0].extensions.details.limit],
      [400, 'query_too_complex', limit],
    );
  }
});

test('the cost limit follows the variables', async () => {
  const document = `query ($id: ID!, $first: Int) { tickets(raffleId: $id, first: $first) {
    nodes { order { tickets { order { tickets { id code } } } } } } }`;
  await org.owner.run(document, { id: org.raffleId, first: 5 });
  assert.equal(
    (await org.owner.refusal(document, { id: org.raffleId, first: 500 })).details.limit,
    'cost',
  );
});

test('batches and large bodies are refused', async () => {
  const batch = await stranger.request('POST', '/graphql', { body: [{ query: '{ __typename }' }] });
  assert.deepEqual([batch.status, batch.body.errors[0].extensions.code], [400, 'bad_request']);
  const large = await stranger.graphql('{ __typename }', { padding: 'x'.repeat(300_000) });
  assert.deepEqual([large.status, large.code], [413, 'payload_too_large']);
});

test('errors carry the REST code, and never a stack trace or SQL', async (t) => {
  assert.equal((await org.owner.graphql('{ nope }')).code, 'validation_failed');
  assert.equal((await org.owner.graphql('{ orders(')).code, 'bad_request');
  assert.equal(
    (await org.owner.graphql('{ orders(after: "x") { nodes { id } } }')).code,
    'invalid_cursor',
  );
  assert.equal(
    (await org.owner.graphql('{ orders(first: 101) { nodes { id } } }')).code,
    'validation_failed',
  );
  const mistyped = await org.owner.graphql(CREATE_RAFFLE, {
    input: { ...RAFFLE, priceCents: 1.5 },
  });
  assert.deepEqual([mistyped.status, mistyped.code], [400, 'validation_failed']);

  await kermes.sql('alter table raffles rename to hidden');
  t.after(() => kermes.sql('alter table hidden rename to raffles'));
  const broken = await org.owner.graphql('{ raffles { nodes { id } } }');
  assert.equal(broken.code, 'internal_error');
  assert.doesNotMatch(broken.text, /select|relation|stack|\.[jt]s/i);
});

test('connections have edges, and their cursors continue the list', async () => {
  const orders = [await org.reserve(), await org.reserve(), await org.reserve()]
    .map(({ id }) => id)
    .toReversed();
  const PAGE =
    'query ($after: String) { orders(after: $after) { edges { cursor node { id } } pageInfo { hasPreviousPage } } }';
  const { edges } = await org.owner.run(PAGE);
  const rest = await org.owner.run(PAGE, { after: edges[0].cursor });
  assert.deepEqual(
    rest.edges.map(({ node }) => node.id),
    orders.slice(1),
  );
  assert.equal(rest.pageInfo.hasPreviousPage, true);
});

test('a subscription is refused', async () => {
  assert.equal((await stranger.graphql('subscription { orders }')).code, 'validation_failed');
});
