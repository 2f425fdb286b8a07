import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DAY, MINUTE } from '../../src/kernel/clock.ts';
import { assertError, Client } from '../support/client.ts';
import { bootKermes } from '../support/kermes.ts';
import { ACCEPT, INVITE, SIGN_IN } from '../support/organization.ts';
import { tally, times } from '../support/waiting.ts';

const kermes = await bootKermes();
const org = await kermes.newOrganization();
const TENANT = '{ tenant { id } }';
const MEMBERS = '{ members { nodes { id role user { id } } } }';
const REMOVE = 'mutation ($id: ID!) { removeMember(id: $id) { member { id } } }';
const stranger = () => new Client(kermes.url);

test('the session cookie is out of reach of scripts, other sites and REST', async () => {
  const client = stranger();
  const { headers } = await client.graphql(SIGN_IN, { input: org.demo.owner });
  assert.match(headers.get('set-cookie'), /HttpOnly; SameSite=Strict/);
  assertError(await client.get('/v1/orders'), 401, 'invalid_api_key');

  const formPost = await client.request('POST', '/graphql', {
    body: JSON.stringify({ query: 'mutation { signOut }' }),
    headers: { 'content-type': 'text/plain' },
  });
  assert.equal(formPost.status, 415);
  assert.equal((await client.get(`/graphql?query=${TENANT}`)).status, 400);
  assert.equal((await client.run(TENANT)).id, org.id);

  const stolen = new Client(kermes.url, client.headers);
  await client.run('mutation { signOut }');
  assert.equal((await stolen.refusal(TENANT)).code, 'unauthenticated');
});

test('passwords and tokens are stored only as hashes', async () => {
  const stored = JSON.stringify([
    await kermes.sql('table users'),
    await kermes.sql('table sessions'),
  ]);
  assert.match(stored, /scrypt\$/);
  assert.ok(!stored.includes(org.demo.owner.password));
  assert.ok(!stored.includes(/kermes_session=([^;]+)/.exec(org.owner.headers.cookie)[1]));
});

test('ten guesses are allowed, even at once, and an unknown address looks the same', async () => {
  const { owner } = (await kermes.newOrganization()).demo;
  const guess = async (email) =>
    (await stranger().refusal(SIGN_IN, { input: { email, password: 'wrong' } })).code;
  assert.equal(await guess('nobody@example.com'), 'invalid_credentials');
  assert.deepEqual(tally(await times(14, () => guess(owner.email))), {
    invalid_credentials: 10,
    rate_limited: 4,
  });
  assert.equal((await stranger().refusal(SIGN_IN, { input: owner })).code, 'rate_limited');
  kermes.clock.advance(15 * MINUTE);
  await stranger().run(SIGN_IN, { input: owner });
});

test("an invitation works once, and never opens someone's existing account", async () => {
  const other = await kermes.newOrganization();
  const { invitationUrl } = await org.owner.run(INVITE, {
    input: { email: other.demo.owner.email, role: 'VIEWER' },
  });
  const token = invitationUrl.split('#')[1];
  const takeover = await stranger().refusal(ACCEPT, {
    input: { token, name: 'X', password: 'my own password' },
  });
  assert.equal(takeover.code, 'invalid_credentials');

  const input = { token, password: other.demo.owner.password };
  const guest = stranger();
  await guest.run(ACCEPT, { input });
  assert.deepEqual(await guest.run('{ viewer { role tenant { id } } }'), {
    role: 'VIEWER',
    tenant: { id: org.id },
  });
  assert.equal((await stranger().refusal(ACCEPT, { input })).code, 'invalid_token');

  await guest.run('mutation ($id: ID!) { switchTenant(id: $id) }', { id: other.id });
  assert.equal((await guest.run('{ viewer { role } }')).role, 'OWNER');
});

test('a removed member is out on the next request, and the last owner stays', async () => {
  const own = await kermes.newOrganization();
  const staff = await own.addMember('STAFF');
  const { nodes } = await own.owner.run(MEMBERS);
  await own.owner.run(
    REMOVE,
    nodes.find(({ role }) => role === 'STAFF'),
  );
  assert.equal((await staff.refusal(TENANT)).code, 'forbidden');
  assert.equal(
    (
      await own.owner.refusal(
        REMOVE,
        nodes.find(({ role }) => role === 'OWNER'),
      )
    ).code,
    'conflict',
  );
});

test('a new password ends the other sessions, and so does time', async () => {
  const own = await kermes.newOrganization();
  const elsewhere = stranger();
  await elsewhere.run(SIGN_IN, { input: own.demo.owner });
  await own.owner.run(
    'mutation ($input: ChangePasswordInput!) { changePassword(input: $input) { user { id } } }',
    {
      input: { currentPassword: own.demo.owner.password, newPassword: 'something else' },
    },
  );
  assert.equal((await elsewhere.refusal(TENANT)).code, 'unauthenticated');
  await own.owner.run(TENANT);
  kermes.clock.advance(14 * DAY);
  assert.equal((await own.owner.refusal(TENANT)).code, 'unauthenticated');
});
