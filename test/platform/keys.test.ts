import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HOUR, toInstant } from '../../src/kernel/clock.ts';
import { savePlan } from '../../src/platform/plans/save-plan.ts';
import { administerTenant } from '../../src/platform/tenants/administer-tenant.ts';
import { assertError, Client } from '../support/client.ts';
import { bootKermes } from '../support/kermes.ts';
import { CREATE_KEY } from '../support/organization.ts';
import { tally, times } from '../support/waiting.ts';

const kermes = await bootKermes();
const org = await kermes.newOrganization();
const ROTATE =
  'mutation ($id: ID!, $grace: Int!) { rotateApiKey(id: $id, graceSeconds: $grace) { secret } }';
const REVOKE = 'mutation ($id: ID!) { revokeApiKey(id: $id) { apiKey { id } } }';
const statusOf = async (secret) => (await Client.withKey(kermes.url, secret).get('/v1/me')).status;

test('a key has the documented format, and only its prefix is stored', async () => {
  const key = await org.createKey(['orders:read'], { rateLimitPerMinute: 50 });
  assert.match(key.secret, /^rh_live_[a-z0-9]{8}_[A-Za-z0-9]{43}$/);
  assert.equal(key.prefix, key.secret.slice(0, 16));
  assert.ok(!JSON.stringify(await kermes.sql('table api_keys')).includes(key.secret.slice(17)));

  const lastUse = async () =>
    (await org.owner.run('{ apiKeys(first: 1) { nodes { lastUsedAt } } }')).nodes[0].lastUsedAt;
  assert.equal(await lastUse(), null);
  const me = await key.read('/v1/me');
  assert.equal(me.tenant.id, org.id);
  assert.deepEqual(me.key, {
    id: key.id,
    prefix: key.prefix,
    scopes: ['orders:read'],
    rate_limit_per_minute: 50,
  });
  const first = await lastUse();
  kermes.clock.advance(HOUR);
  await key.read('/v1/me');
  assert.ok((await lastUse()) > first);
});

test('every kind of bad key gets the same 401', async () => {
  const revoked = await org.createKey(['orders:read']);
  const expired = await org.createKey(['orders:read'], {
    expiresAt: toInstant(kermes.clock.now() + HOUR),
  });
  assert.deepEqual([await statusOf(revoked.secret), await statusOf(expired.secret)], [200, 200]);
  await org.owner.run(REVOKE, { id: revoked.id });
  kermes.clock.advance(HOUR);

  const good = org.demo.api_key;
  const secrets = [
    revoked.secret,
    expired.secret,
    'nonsense',
    `${good}x`,
    `${good.slice(0, 17)}${'A'.repeat(43)}`,
  ];
  const attempts = [
    {},
    { authorization: good },
    { authorization: `Basic ${good}` },
    ...secrets.map((secret) => ({ authorization: `Bearer ${secret}` })),
  ];
  const seen = new Set();
  for (const headers of attempts) {
    const reply = await new Client(kermes.url).get('/v1/me', {
      ...headers,
      'x-request-id': 'the-same-id',
    });
    assertError(reply, 401, 'invalid_api_key');
    seen.add(JSON.stringify([reply.text, [...reply.headers].filter(([name]) => name !== 'date')]));
  }
  assert.equal(seen.size, 1);
  assert.equal((await revoked.graphql('{ me { key { id } } }')).status, 401);
});

test('a rotated secret works until its grace period ends', async () => {
  const key = await org.createKey(['orders:read']);
  const { secret } = await org.owner.run(ROTATE, { id: key.id, grace: 3600 });
  assert.deepEqual([await statusOf(key.secret), await statusOf(secret)], [200, 200]);
  kermes.clock.advance(HOUR);
  assert.deepEqual([await statusOf(key.secret), await statusOf(secret)], [401, 200]);

  const third = await org.owner.run(ROTATE, { id: key.id, grace: 0 });
  assert.deepEqual([await statusOf(secret), await statusOf(third.secret)], [401, 200]);
  const fourth = await org.owner.run(ROTATE, { id: key.id, grace: 3600 });
  await org.owner.run(REVOKE, { id: key.id });
  assert.deepEqual([await statusOf(third.secret), await statusOf(fourth.secret)], [401, 401]);
});

test('scopes, their prerequisites, the limit and the expiry are checked', async () => {
  const problems = async (fields) => {
    const input = { name: 'Key', scopes: ['orders:read'], ...fields };
    return (await org.owner.refusal(CREATE_KEY, { input })).details.fields;
  };
  assert.match((await problems({ scopes: ['buyers:read_pii'] })).scopes, /also needs orders:read/);
  assert.match((await problems({ scopes: ['everything'] })).scopes, /must be one or more of/);
  assert.match(
    (await problems({ rateLimitPerMinute: 1_000_001 })).rateLimitPerMinute,
    /to 1000000/,
  );
  assert.match((await problems({ expiresAt: '2020-01-01T00:00:00Z' })).expiresAt, /future/);
});

test("the plan's number of active keys holds under concurrency", async () => {
  const own = await kermes.newOrganization();
  await savePlan(kermes.operator, { name: 'four keys', activeKeys: 4 });
  await administerTenant(kermes.operator, { id: own.id, plan: 'four keys' });
  const create = () =>
    own.owner.graphql(CREATE_KEY, { input: { name: 'Key', scopes: ['sales:read'] } });
  const replies = await times(8, create);
  assert.deepEqual(tally(replies.map(({ code }) => code ?? 'ok')), {
    ok: 2,
    plan_limit_reached: 6,
  });
  await own.owner.run(REVOKE, replies.find(({ errors }) => !errors).data.createApiKey.apiKey);
  assert.equal((await create()).errors, undefined);
});
