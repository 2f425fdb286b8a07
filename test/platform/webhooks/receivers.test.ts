import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { HOUR, MINUTE } from '../../../src/kernel/clock.ts';
import { bootKermes } from '../../support/kermes.ts';
import { CREATE_ENDPOINT } from '../../support/organization.ts';
import { serverProcess } from '../../support/processes.ts';
import { startReceiver } from '../../support/receiver.ts';
import { eventually } from '../../support/waiting.ts';
import { SEND_TEST, subscribe, UPDATE } from '../../support/webhooks.ts';

// Every name here resolves through this table. Only loopback addresses are ever connected to.
const dns = {};
const kermes = await bootKermes({
  role: 'all',
  dns,
  env: { KERMES_WEBHOOK_ALLOW: '127.0.0.0/30' },
});
const org = await kermes.newOrganization();

/** Sends one test event to a new endpoint, and returns the delivery after its first attempt. */
async function deliverTo(respond, options = {}) {
  const hook = await subscribe(kermes, org, {
    receiver: await startReceiver({ respond }),
    ...options,
  });
  await org.owner.run(SEND_TEST, { id: hook.id });
  const delivery = await hook.afterAttempt(1);
  return { ...delivery, attempt: delivery.attempts[0], hook };
}

describe('however a receiver answers', { concurrency: true }, () => {
  test('the history keeps the status, an excerpt, and headers without signatures', async () => {
    const { status, attempt, hook } = await deliverTo((response) =>
      response.writeHead(202).end('¡gracias!'),
    );
    assert.deepEqual(
      [status, attempt.responseStatus, attempt.responseExcerpt, attempt.error],
      ['SUCCEEDED', 202, '¡gracias!', null],
    );
    for (const [name, value] of Object.entries(attempt.requestHeaders)) {
      assert.equal(
        value,
        /signature/i.test(name)
          ? '[redacted]'
          : hook.receiver.requests[0].headers[name.toLowerCase()],
      );
    }
    assert.equal(attempt.requestHeaders['User-Agent'], 'RaffleHub-Webhooks/1.0');
  });

  test('huge, endless, compressed and binary bodies leave a safe excerpt, and the status decides', async () => {
    const answers = {
      huge: (response) => response.end('é'.repeat(5_000_000)),
      endless: (response) => response.write('never ends'),
      cut: (response) =>
        response.writeHead(200, { 'content-length': 100 }).write('cut', () => response.destroy()),
      compressed: (response) =>
        response
          .writeHead(200, { 'content-encoding': 'gzip' })
          .end(gzipSync(Buffer.alloc(10_000_000))),
      binary: (response) => response.end(Buffer.concat([Buffer.alloc(10), randomBytes(5000)])),
    };
    for (const [name, respond] of Object.entries(answers)) {
      const { status, attempt } = await deliverTo(respond);
      assert.equal(status, 'SUCCEEDED', name);
      assert.ok(Buffer.byteLength(attempt.responseExcerpt) <= 1024, name);
      assert.doesNotMatch(attempt.responseExcerpt, /[^\P{Cc}\t\r\n]/u);
    }
  });

  test('a redirect is a failure, and is not followed', async () => {
    const elsewhere = await startReceiver();
    const { status, reason } = await deliverTo((response) =>
      response.writeHead(307, { location: elsewhere.url }).end(),
    );
    assert.deepEqual([status, reason, elsewhere.requests], ['FAILED', 'http_307', []]);
  });

  test('silence ends after ten seconds', async () => {
    const { status, attempt } = await deliverTo(() => {});
    assert.deepEqual([status, attempt.error], ['FAILED', 'timeout']);
    assert.ok(attempt.durationMs >= 9900);
  });

  test('Retry-After is honoured on 429 and 503, within a cap, and never shortens the wait', async () => {
    const minutesAfter = async (status, retryAfter) => {
      const { nextAttemptAt, attempt } = await deliverTo((response) =>
        response.writeHead(status, { 'retry-after': retryAfter }).end(),
      );
      return Math.round((Date.parse(nextAttemptAt) - Date.parse(attempt.startedAt)) / MINUTE);
    };
    assert.equal(await minutesAfter(429, '600'), 10);
    assert.equal(await minutesAfter(503, new Date(Date.now() + HOUR).toUTCString()), 60);
    assert.equal(await minutesAfter(429, '999999999'), 360);
    assert.deepEqual(
      [
        await minutesAfter(429, '1'),
        await minutesAfter(429, 'soon'),
        await minutesAfter(500, '600'),
      ],
      [1, 1, 1],
    );
  });

  test('a kept-alive socket that closes as it is reused costs no attempt', async () => {
    const used = new WeakSet();
    const { hook } = await deliverTo((response) => {
      if (used.has(response.socket)) return response.destroy();
      used.add(response.socket);
      return response.end();
    });
    await org.owner.run(SEND_TEST, { id: hook.id });
    const second = await hook.afterAttempt(1);
    assert.deepEqual(
      [second.status, second.attempts.length, hook.receiver.requests.length],
      ['SUCCEEDED', 1, 3],
    );

    const fresh = await deliverTo((response) => response.destroy());
    assert.deepEqual([fresh.reason, fresh.hook.receiver.requests.length], ['connection_closed', 1]);
  });
});

test("when a name's first address does not answer, the next is tried", async () => {
  const receiver = await startReceiver();
  dns['two.example.com'] = ['127.0.0.2', '127.0.0.1'];
  const { status } = await deliverTo(undefined, {
    receiver,
    url: `http://two.example.com:${receiver.port}/x?y=1`,
  });
  assert.equal(status, 'SUCCEEDED');
  assert.deepEqual(
    [receiver.requests[0].headers.host, receiver.requests[0].path],
    [`two.example.com:${receiver.port}`, '/x?y=1'],
  );
});

test('the URL rules run on create, edit, test and every attempt', async () => {
  const own = await kermes.newOrganization();
  const receiver = await startReceiver();
  const outside = await startReceiver({ host: '127.0.0.9' });
  const reasonOf = async (...request) => {
    const { code, details } = await own.owner.refusal(...request);
    assert.equal(code, 'webhook_url_invalid');
    return details.reason;
  };
  assert.equal(
    await reasonOf(CREATE_ENDPOINT, { input: { product: 'RAFFLES', url: 'https://127.0.0.9/' } }),
    'private_address',
  );
  assert.equal(
    await reasonOf(CREATE_ENDPOINT, { input: { product: 'RAFFLES', url: 'not a url' } }),
    'malformed',
  );

  dns['moving.example.com'] = ['127.0.0.1'];
  const hook = await subscribe(kermes, own, {
    receiver,
    url: `http://moving.example.com:${receiver.port}`,
  });
  assert.equal(await reasonOf(UPDATE, { input: { id: hook.id, url: outside.url } }), 'scheme');
  await hook.emit();
  assert.equal((await hook.afterAttempt(1)).status, 'SUCCEEDED');

  dns['moving.example.com'] = ['127.0.0.1', '127.0.0.9'];
  assert.equal(await reasonOf(SEND_TEST, { id: hook.id }), 'scheme');
  await hook.emit();
  assert.equal((await hook.afterAttempt(1)).reason, 'blocked:scheme');
  assert.deepEqual([receiver.requests.length, outside.requests.length], [1, 0]);
});

test('a DNS failure is an ordinary one, with one next attempt', async () => {
  const own = await kermes.newOrganization();
  dns['gone.example.com'] = ['127.0.0.1'];
  const hook = await subscribe(kermes, own, { url: 'https://gone.example.com:8443/' });
  dns['gone.example.com'] = [];
  await hook.emit();
  assert.equal((await hook.afterAttempt(1)).reason, 'dns_failed');
  kermes.clock.advance(1.2 * MINUTE);
  await Promise.all([kermes.runJob('deliver-due-webhooks'), kermes.runJob('deliver-due-webhooks')]);
  const { status, attempts, nextAttemptAt } = await hook.afterAttempt(2);
  assert.deepEqual([status, attempts.length], ['FAILED', 2]);
  assert.ok(Date.parse(nextAttemptAt) > kermes.clock.now() + 4 * MINUTE);
});

test('over real TLS, the certificate must be trusted and be for the name', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'kermes-tls-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const certificate = (name) => {
    const [key, cert] = [join(folder, `${name}.key`), join(folder, `${name}.pem`)];
    const options =
      'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost';
    execFileSync('openssl', [...options.split(' '), '-keyout', key, '-out', cert], {
      stdio: 'ignore',
    });
    return { key: readFileSync(key), cert: readFileSync(cert) };
  };
  const trusted = await startReceiver({ tls: certificate('trusted') });
  const unknown = await startReceiver({ tls: certificate('unknown') });

  const api = await bootKermes({ dns: { localhost: ['127.0.0.1'] } });
  const worker = await serverProcess(
    { ...api.settings, NODE_EXTRA_CA_CERTS: join(folder, 'trusted.pem') },
    ['--role', 'worker'],
  );
  const own = await api.newOrganization();
  const hooks = [];
  for (const url of [
    `https://localhost:${trusted.port}`,
    `https://127.0.0.1:${trusted.port}`,
    `https://localhost:${unknown.port}`,
  ]) {
    hooks.push(await subscribe(api, own, { url, receiver: trusted }));
  }
  await hooks[0].emit();
  const outcomes = await Promise.all(
    hooks.map(async (hook) => (await hook.afterAttempt(1)).reason),
  );
  assert.deepEqual(outcomes, [null, 'tls_error', 'tls_error']);
  await eventually(() => trusted.requests.length === 1);
  await worker.stop();
});
