import assert from 'node:assert/strict';
import { test } from 'node:test';
import { graphqlBreaks } from '../../scripts/contracts.ts';
import { openApiBreaks } from '../../scripts/openapi-breaks.ts';
import { openapi } from '../support/openapi.ts';

const ORDERS = '/v1/raffles/{id}/orders';
const bodyOf = ({ requestBody }) => requestBody.content['application/json'].schema;
const input = (document) => bodyOf(document.paths[ORDERS].post);
const order = (document) => document.components.schemas.Order;

function breaksAfter(change, version = '99.0.0') {
  const changed = structuredClone(openapi);
  change(changed);
  return openApiBreaks(openapi, { ...changed, info: { ...changed.info, version } });
}

test('the check finds what breaks a REST client or a receiver', () => {
  const changes = [
    (document) => delete document.paths[ORDERS],
    (document) => document.paths['/v1/orders'].get.parameters.shift(),
    (document) => input(document).required.push('external_ref'),
    (document) => delete order(document).properties.code,
    (document) => (order(document).properties.qty.type = 'string'),
    (document) => (order(document).properties.code.type = ['string', 'null']),
    (document) => delete document.webhooks['order.created'],
    (document) => delete bodyOf(document.webhooks['order.created'].post).properties.tenant_id,
  ];
  assert.deepEqual(changes.filter((change) => breaksAfter(change).length === 0).map(String), []);
});

test('an addition passes, but only with a new version', () => {
  const add = (document) => {
    order(document).properties.note = { type: 'string' };
    order(document).required.push('note');
    input(document).properties.note = { type: 'string' };
  };
  assert.deepEqual(breaksAfter(add), []);
  assert.match(breaksAfter(add, openapi.info.version).join(), /info\.version/);
});

test('the check finds a GraphQL field that is gone', () => {
  const [two, one] = ['type Query { a: Int, b: Int }', 'type Query { a: Int }'];
  assert.match(graphqlBreaks(two, one).join(), /Query\.b was removed/);
  assert.deepEqual(graphqlBreaks(one, two), []);
});
