import assert from 'node:assert/strict';
import { test } from 'node:test';
import { masks } from '../../src/platform/privacy/masks.ts';
import { normalizePhone } from '../../src/platform/privacy/phone.ts';
import { RUNS_BEFORE_COMPILING } from '../../src/transport/graphql/hot-operations.ts';
import { assertError } from '../support/client.ts';
import { bootKermes } from '../support/kermes.ts';

const kermes = await bootKermes();
const org = await kermes.newOrganization();
const MARIA = {
  buyer_name: 'María Rodríguez',
  buyer_email: 'maria@example.com',
  buyer_phone: '9817654321',
};
const FULL = { name: 'María Rodríguez', email: 'maria@example.com', phone: '+529817654321' };
const MASKED = { name: 'María R.', email: 'm***@e***.com', phone: '********21' };
const logOf = (requestId) =>
  kermes.sql('select * from pii_access_log where request_id = $1', [requestId]);

await org.reserve();
await org.reserve(MARIA);
const order = await org.reserve(MARIA);

test('buyers are masked by default, for keys and owners, and nothing is logged', async () => {
  assert.deepEqual([order.buyer, order.pii_included], [MASKED, false]);
  assert.deepEqual((await org.api.read('/v1/orders'))[0].buyer, MASKED);
  assert.deepEqual(
    (await org.owner.run('{ orders { nodes { buyer { name email phone } } } }')).nodes[0].buyer,
    MASKED,
  );
  assert.deepEqual(await kermes.sql('table pii_access_log'), []);
});

test('include=buyer_pii logs one row for each buyer returned', async () => {
  const { body, headers } = await org.api.get('/v1/orders?include=buyer_pii');
  assert.deepEqual(
    [body.data.length, body.data[0].buyer, body.data[0].pii_included],
    [3, FULL, true],
  );
  const rows = await logOf(headers.get('x-request-id'));
  assert.deepEqual(
    rows.map((row) => [row.person_kind, row.actor_kind, row.via]),
    [
      ['buyer', 'key', 'orders'],
      ['buyer', 'key', 'orders'],
    ],
  );
  assert.notEqual(rows[0].person_id, rows[1].person_id);
});

test('asking without the scope or the role is refused, even for an empty page', async () => {
  const key = await org.createKey(['orders:read']);
  const refused = await key.get('/v1/orders?include=buyer_pii&status=cancelled');
  assert.deepEqual(assertError(refused, 403, 'insufficient_scope'), {
    required: 'buyers:read_pii',
  });
  const viewer = await org.addMember('VIEWER');
  assert.equal(
    (await viewer.refusal('{ orders(include: [BUYER_PII]) { nodes { id } } }')).code,
    'forbidden',
  );
});

test('a reveal in GraphQL covers only the field that asked for it', async () => {
  const { data, headers } = await org.owner.graphql(
    `query ($id: ID!) {
      a: order(id: $id, include: [BUYER_PII]) { buyer { name email phone } }
      ab: orders { nodes { buyer { name email phone } piiIncluded } }
    }`,
    order,
  );
  assert.deepEqual(data.a.buyer, FULL);
  assert.deepEqual(data.ab.nodes[0], { buyer: MASKED, piiIncluded: false });
  assert.equal((await logOf(headers.get('x-request-id'))).length, 1);
});

test('if the access log cannot be written, the request fails and shows nothing', async (t) => {
  await kermes.sql('alter table pii_access_log add constraint broken check (false) not valid');
  t.after(() => kermes.sql('alter table pii_access_log drop constraint broken'));

  const rest = await org.api.get(`/v1/orders/${order.code}?include=buyer_pii`);
  assertError(rest, 500, 'internal_error');
  const graphql = await org.owner.graphql(
    '{ orders(include: [BUYER_PII]) { nodes { buyer { email } } } }',
  );
  assert.deepEqual([graphql.code, graphql.data], ['internal_error', undefined]);
  assert.doesNotMatch(rest.text + graphql.text, /maria@|pii_access_log|insert|\.js|\.ts/i);
  assert.match(kermes.logs.join(''), /violates check constraint/);
  assert.doesNotMatch(kermes.logs.join(''), /maria@|Rodríguez|9817654321|rh_live/);
});

test('names are masked whatever their form', () => {
  const expected = {
    'João da Silva Santos': 'João S.',
    'María de los Ángeles': 'María Á.',
    'ana   lima': 'ana L.',
    Cher: 'Cher',
    'ana.lima@example.com': '***',
    '9811234567': '***',
    '😀 Lima': '*** L.',
  };
  for (const [name, masked] of Object.entries(expected)) assert.equal(masks.name(name), masked);
});

test('phones as people type them resolve to one form', () => {
  const spellings = [
    [
      'MX',
      '+529811234567',
      [
        '981 123 4567',
        '+52 1 981 123 4567',
        '044 981 123 4567',
        '045 9811234567',
        '01 (981) 123-4567',
        '5219811234567',
        '529811234567',
        '0052 981 123 4567',
        '\u202a+52 981 123\u20114567\u202c',
      ],
    ],
    ['MX', '+525512345678', ['55 1234 5678', '+52 1 55 1234 5678']],
    [
      'BR',
      '+5531987654321',
      [
        '(31) 98765-4321',
        '031987654321',
        '+55 31 8765-4321',
        '553187654321',
        '31 8765-4321',
        '0 15 31 98765-4321',
        '+55 (031) 9.8765-4321',
      ],
    ],
    ['BR', '+5555987654321', ['(55) 98765-4321', '55 8765-4321', '5555987654321']],
    ['BR', '+553132345678', ['(31) 3234-5678']],
    ['BR', '+529811234567', ['+52 1 981 123 4567']],
    ['MX', null, ['12345', 'call me', '981 123 4567 ext 2', '+', '98112345678901234']],
    ['BR', null, ['98765-4321']],
  ];
  for (const [country, expected, typed] of spellings) {
    for (const phone of typed) assert.equal(normalizePhone(phone, country), expected, phone);
  }
});

test('an operation masks, reveals, logs and fails alike before and after it is compiled', async () => {
  const { id } = await org.reserve(MARIA);
  const document = `query ($id: ID!) {
    full: order(id: $id, include: [BUYER_PII]) { buyer { name email phone } }
    masked: order(id: $id) { buyer { name email phone } }
  }`;
  const observe = async (variables) => {
    const { data, errors, headers } = await org.owner.graphql(document, variables);
    const logged = (await logOf(headers.get('x-request-id'))).length;
    return { data, logged, code: errors?.[0].extensions.code, place: errors?.[0].locations };
  };
  const failure = await observe({ id: org.raffleId });
  assert.equal(failure.code, 'not_found');
  for (let run = 0; run <= RUNS_BEFORE_COMPILING; run++) {
    const { data, logged } = await observe({ id });
    assert.deepEqual([data, logged], [{ full: { buyer: FULL }, masked: { buyer: MASKED } }, 1]);
  }
  assert.deepEqual(await observe({ id: org.raffleId }), failure);
});
