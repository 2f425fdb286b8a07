import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { Client } from '../support/client.ts';
import { assertWebhookDocumented } from '../support/openapi.ts';
import { CONFIRM, Organization } from '../support/organization.ts';
import { kermesCommand, serverProcess, spawnKermes } from '../support/processes.ts';
import { startReceiver } from '../support/receiver.ts';
import { verifiesRafflehub } from '../support/verifiers.ts';

const dataDir = mkdtempSync(join(tmpdir(), 'kermes test '));
process.on('exit', () => rmSync(dataDir, { recursive: true, force: true }));
const env = { KERMES_DATA_DIR: dataDir, KERMES_WEBHOOK_ALLOW: '127.0.0.1/32' };
const pidFile = join(dataDir, 'postgres', 'postmaster.pid');
let apiKey;
let raffleId;

test('on a private cluster, the printed curl reserves, staff confirm and a receiver verifies', async () => {
  const server = spawnKermes(['serve', '--demo'], env);
  const [curl] = await server.printed(/curl .*/);
  const printed = (label) => new RegExp(`${label} +(\\S+)`).exec(server.stdout)[1];
  apiKey = printed('API key');
  raffleId = printed('Raffle');
  const owner = { email: printed('E-mail'), password: printed('Password') };
  const org = await Organization.signIn(printed('listening on'), { owner, api_key: apiKey });
  const receiver = await startReceiver();
  const { secret } = await org.createEndpoint(receiver.url);

  const order = JSON.parse(execSync(curl).toString()).data;
  assert.equal(order.numbers.length, 2);
  assert.equal((await org.owner.run(CONFIRM, order)).order.status, 'PAID');

  const requests = await receiver.received(3);
  assert.deepEqual(requests.map(({ body }) => body.type).toSorted(), [
    'order.created',
    'payment.confirmed',
    'ticket.issued',
  ]);
  for (const request of requests) {
    assert.ok(verifiesRafflehub(request, secret));
    assert.ok(!verifiesRafflehub(request, `${secret}x`));
    assertWebhookDocumented(request.body);
    assert.equal(request.body.data.order.id, order.id);
  }

  const { stdout } = await kermesCommand(['demo', '--json'], env);
  const second = await Organization.signIn(org.url, JSON.parse(stdout));
  const raffle = await second.api.read(`/v1/raffles/${second.raffleId}`);
  assert.deepEqual(
    [raffle.status, raffle.currency, raffle.first_number, raffle.last_number],
    ['open', 'MXN', 0, 9999],
  );
  assert.deepEqual(await second.api.read('/v1/orders'), []);

  assert.equal(statSync(join(dataDir, 'socket')).mode & 0o777, 0o700);
  assert.equal(statSync(join(dataDir, 'secret')).mode & 0o777, 0o600);
  assert.equal(await server.stop(), 0);
  assert.ok(!existsSync(pidFile), 'the cluster stops with the server');
});

test('the cluster is adopted after Kermes crashes, and recovered after PostgreSQL does', async () => {
  const paidOrders = async ({ url }) =>
    (await Client.withKey(url, apiKey).read(`/v1/orders?status=paid&raffle_id=${raffleId}`)).length;
  const postmaster = () => Number(readFileSync(pidFile, 'utf8').split('\n')[0]);

  const first = spawnKermes(['serve'], env);
  await first.printed(/listening on/);
  const survivor = postmaster();
  await first.stop('SIGKILL');

  const second = await serverProcess(env);
  assert.equal(postmaster(), survivor);
  assert.equal(await paidOrders(second), 1);
  await second.stop('SIGKILL');
  process.kill(survivor, 'SIGKILL');

  const third = await serverProcess(env);
  assert.notEqual(postmaster(), survivor);
  assert.equal(await paidOrders(third), 1);
  await third.stop();
  assert.ok(!existsSync(pidFile));
});
