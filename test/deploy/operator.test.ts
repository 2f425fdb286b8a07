import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertError, Client } from '../support/client.ts';
import { bootKermes } from '../support/kermes.ts';
import { ACCEPT, CONFIRM, CREATE_KEY } from '../support/organization.ts';
import { kermesCommand } from '../support/processes.ts';

const kermes = await bootKermes();
const org = await kermes.newOrganization();
const NEW_KEY = { input: { name: 'Key', scopes: ['orders:read'] } };

/** Another process makes the change; this one must see it on its very next request. */
async function operate(command) {
  const { code, stdout, stderr } = await kermesCommand(command.split(' '), kermes.settings);
  assert.equal(code, 0, stderr);
  return stdout;
}

test('a plan sets API access and limits', async () => {
  await operate('plan set small --api-access off');
  assert.equal((await org.api.get('/v1/me')).status, 200);
  await operate(`tenant set ${org.id} --plan small`);
  const refused = await org.api.get('/v1/me');
  assertError(refused, 403, 'api_not_in_plan');
  assert.equal(refused.headers.get('ratelimit-limit'), '60');
  assert.equal((await org.owner.refusal(CREATE_KEY, NEW_KEY)).code, 'plan_feature_required');

  await operate(
    'plan set small --api-access on --requests-per-minute 500 --active-keys 1 --endpoints none',
  );
  assert.equal((await org.api.get('/v1/me')).headers.get('ratelimit-limit'), '500');
  assert.equal((await org.owner.refusal(CREATE_KEY, NEW_KEY)).code, 'plan_limit_reached');
});

test('suspension refuses keys and members', async () => {
  await operate(`tenant set ${org.id} --suspended on`);
  assertError(await org.api.get('/v1/orders'), 403, 'tenant_inactive');
  assert.equal((await org.owner.refusal('{ orders { nodes { id } } }')).code, 'tenant_inactive');
});

test('a billing restriction refuses new orders only', async () => {
  await operate(`tenant set ${org.id} --suspended off`);
  const order = await org.reserve({}, { key: 'before-the-restriction' });
  await operate(`tenant set ${org.id} --billing-restricted on`);
  assertError(await org.tryReserve(), 409, 'billing_restricted');
  assert.equal((await org.tryReserve({}, { key: 'before-the-restriction' })).status, 200);
  assert.equal((await org.api.read(`/v1/orders/${order.id}`)).id, order.id);
});

test('maintenance refuses changes and allows reads', async () => {
  const other = await kermes.newOrganization();
  const order = await other.reserve();
  await operate('maintenance on');
  assertError(await other.tryReserve(), 503, 'platform_maintenance');
  assert.equal((await other.owner.refusal(CONFIRM, order)).code, 'platform_maintenance');
  assert.equal((await other.api.read('/v1/orders')).length, 1);
  await operate('maintenance off');
  await other.reserve();
});

test("a new tenant's owner joins by the printed link, and is no operator", async () => {
  const printed = await operate('tenant create Escola --country br --owner-email dona@example.com');
  const owner = new Client(kermes.url);
  await owner.run(ACCEPT, {
    input: { token: /#(\S+)/.exec(printed)[1], name: 'Dona', password: 'a long password' },
  });
  assert.deepEqual(
    await owner.run('{ viewer { isOperator role tenant { timeZone plan { name } } } }'),
    {
      isOperator: false,
      role: 'OWNER',
      tenant: { timeZone: 'America/Sao_Paulo', plan: { name: 'standard' } },
    },
  );
  const listed = JSON.parse(await operate('tenant list --json'));
  assert.equal(listed.at(-1).name, 'Escola');
});
