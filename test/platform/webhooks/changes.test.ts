import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DAY, HOUR, toInstant } from '../../../src/kernel/clock.ts';
import { Client } from '../../support/client.ts';
import { bootKermes } from '../../support/kermes.ts';
import { CREATE_ENDPOINT } from '../../support/organization.ts';
import { startReceiver } from '../../support/receiver.ts';
import { RECOVER, RESEND, SEND_TEST, subscribe, UPDATE } from '../../support/webhooks.ts';

const kermes = await bootKermes({ role: 'all' });

function ownerWithKey(org, key) {
  return new Client(org.owner.url, { ...org.owner.headers, 'idempotency-key': key });
}

test("the audit log names an endpoint by its host, and never by its URL's path", async () => {
  const org = await kermes.newOrganization();
  const receiver = await startReceiver();
  const { host } = new URL(receiver.url);
  const hook = await subscribe(kermes, org, { receiver, url: `http://${host}/a-token` });
  const { delivery } = await org.owner.run(SEND_TEST, { id: hook.id, type: 'order.created' });
  const since = toInstant(kermes.clock.now() - HOUR);
  const { recovery } = await org.owner.run(RECOVER, { id: hook.id, since });
  await hook.mutate('deleteWebhookEndpoint');

  const entries = await kermes.sql(`
    select action, subject_type, subject_id, subject_name from audit_entries
    where tenant_id = '${org.id}' and subject_type like 'Webhook%' order by id`);
  assert.deepEqual(entries.map(Object.values), [
    ['createWebhookEndpoint', 'WebhookEndpoint', hook.id, host],
    ['sendTestEvent', 'WebhookDelivery', delivery.id, 'order.created'],
    ['recoverWebhookEndpoint', 'WebhookRecovery', recovery.id, host],
    ['deleteWebhookEndpoint', 'WebhookEndpoint', hook.id, host],
  ]);
});

test('a test event or a resend that is repeated under its key acts once', async () => {
  const org = await kermes.newOrganization();
  const hook = await subscribe(kermes, org);
  const twice = async (query, variables) => {
    const owner = ownerWithKey(org, crypto.randomUUID());
    const replies = await Promise.all([1, 2].map(() => owner.run(query, variables)));
    assert.deepEqual(replies[1], replies[0]);
    return replies[0];
  };
  const { delivery } = await twice(SEND_TEST, { id: hook.id });
  await hook.afterAttempt(1);
  await twice(RESEND, delivery);
  const { cycle, status } = await hook.afterAttempt(2);
  assert.deepEqual([cycle, status, (await hook.deliveries()).length], [2, 'SUCCEEDED', 1]);
});

test('a repeat neither shows a secret again nor makes another', async () => {
  const org = await kermes.newOrganization();
  const input = { product: 'RAFFLES', url: (await startReceiver()).url };
  const creator = ownerWithKey(org, 'create');
  const { endpoint } = await creator.run(CREATE_ENDPOINT, { input });
  assert.equal((await creator.refusal(CREATE_ENDPOINT, { input })).code, 'conflict');
  assert.equal((await org.owner.run('{ webhookEndpoints { totalCount } }')).totalCount, 1);

  const ROTATE = 'mutation ($id: ID!) { rotateWebhookSecret(id: $id) { secret } }';
  const rotator = ownerWithKey(org, 'rotate');
  await rotator.run(ROTATE, { id: endpoint.id });
  assert.equal((await rotator.refusal(ROTATE, { id: endpoint.id })).code, 'conflict');
});

test('an edit keeps what it leaves out, and clears what it sets to null', async () => {
  const org = await kermes.newOrganization();
  const settings = { name: 'Shop', eventTypes: ['order.created'], rateLimitPerSecond: 5 };
  const { id } = await subscribe(kermes, org, settings);
  const after = async (changes) => {
    await org.owner.run(UPDATE, { input: { id, ...changes } });
    return org.owner.run(
      'query ($id: ID!) { webhookEndpoint(id: $id) { name eventTypes rateLimitPerSecond } }',
      { id },
    );
  };
  assert.deepEqual(await after({}), settings);
  assert.deepEqual(await after({ name: null }), { ...settings, name: null });
  assert.deepEqual(await after({ eventTypes: null, rateLimitPerSecond: null }), {
    name: null,
    eventTypes: [],
    rateLimitPerSecond: null,
  });
});

test("an endpoint's health counts each of the last seven days", async () => {
  const org = await kermes.newOrganization();
  const hook = await subscribe(kermes, org);
  await hook.emit();
  await hook.afterAttempt(1);
  const [{ id }] = await hook.deliveries();
  await kermes.sql(`
    update webhook_deliveries
    set status = 'abandoned', created_at = '${toInstant(kermes.clock.now() - 2 * DAY)}'
    where id = '${id}'`);
  await hook.emit();
  await hook.afterAttempt(1);

  const days = await org.owner.run(
    'query ($id: ID!) { webhookHealth(endpointId: $id) { day succeeded waiting undelivered } }',
    { id: hook.id },
  );
  const names = days.map(({ day }) => day);
  assert.deepEqual([...new Set(names)].toSorted(), names);
  assert.deepEqual(
    days.map(({ succeeded, waiting, undelivered }) => `${succeeded}/${waiting}/${undelivered}`),
    ['0/0/0', '0/0/0', '0/0/0', '0/0/0', '0/0/1', '0/0/0', '1/0/0'],
  );
});
