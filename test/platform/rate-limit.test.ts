import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { MINUTE, SECOND } from '../../src/kernel/clock.ts';
import { assertError, Client } from '../support/client.ts';
import { bootKermes } from '../support/kermes.ts';
import { tally, times } from '../support/waiting.ts';

const kermes = await bootKermes();
const twin = await bootKermes({ env: kermes.settings, clock: kermes.clock });
const org = await kermes.newOrganization();
const limitedKey = (rateLimitPerMinute) => org.createKey(['raffles:read'], { rateLimitPerMinute });
const remaining = ({ headers }) => Number(headers.get('ratelimit-remaining'));
kermes.clock.freeze();

test('4xx, 304 and GraphQL requests count, and carry the headers', async () => {
  const key = await limitedKey(7);
  const first = await key.get('/v1/raffles');
  const replies = [
    first,
    await key.get('/v1/raffles', { 'if-none-match': first.headers.get('etag') }),
    await key.get('/v1/orders'),
    await key.get('/v1/raffles?limit=0'),
    await key.get('/v1/nothing'),
    await key.request('DELETE', '/v1/raffles'),
    await key.graphql('{ me { key { id } } }'),
    await key.get('/v1/raffles'),
  ];
  assert.deepEqual(
    replies.map(({ status }) => status),
    [200, 304, 403, 422, 404, 405, 200, 429],
  );
  assert.deepEqual(replies.map(remaining), [6, 5, 4, 3, 2, 1, 0, 0]);
  for (const { headers } of replies) {
    assert.deepEqual([headers.get('ratelimit-limit'), headers.get('ratelimit-reset')], ['7', '60']);
  }
});

test('a client that waits exactly Retry-After is let in, however often it was refused', async () => {
  const key = await limitedKey(2);
  await key.read('/v1/me');
  kermes.clock.advance(20 * SECOND);
  await key.read('/v1/me');
  kermes.clock.advance(10 * SECOND);

  const [refused] = await times(20, () => key.get('/v1/me'));
  assert.deepEqual(assertError(refused, 429, 'rate_limited'), {
    retryAfterSeconds: 30,
    limitPerMinute: 2,
  });
  assert.equal(refused.headers.get('retry-after'), '30');
  kermes.clock.advance(30 * SECOND - 1);
  assert.equal((await key.get('/v1/me')).headers.get('retry-after'), '1');
  kermes.clock.advance(1);
  assert.equal((await key.get('/v1/me')).status, 200);
  assert.equal((await key.get('/v1/me')).status, 429);
});

test('two servers share one window, and each admitted request has its own count', async () => {
  const key = await limitedKey(40);
  const clients = [key, Client.withKey(twin.url, key.secret)];
  const replies = await times(120, (index) => clients[index % 2].get('/v1/me'));
  assert.deepEqual(tally(replies.map(({ status }) => status)), { 200: 40, 429: 80 });
  assert.equal(new Set(replies.filter(({ status }) => status === 200).map(remaining)).size, 40);
});

test('no 60 seconds ever hold more than the limit, and none is refused well below it', async () => {
  const bursts = fc.array(fc.tuple(fc.nat(25 * SECOND), fc.integer({ min: 1, max: 4 })), {
    minLength: 8,
    maxLength: 14,
  });
  const property = fc.property(fc.integer({ min: 1, max: 8 }), bursts, async (limit, steps) => {
    const key = await limitedKey(limit);
    const admitted = [];
    const within = (ms) => admitted.filter((moment) => moment > kermes.clock.now() - ms).length;
    for (const [wait, count] of steps) {
      kermes.clock.advance(wait);
      const replies = await times(count, () => key.get('/v1/me'));
      const passed = replies.filter(({ status }) => status === 200);
      admitted.push(...passed.map(() => kermes.clock.now()));
      assert.ok(within(MINUTE) <= limit);
      if (passed.length < count) assert.ok(within(MINUTE + SECOND) >= limit);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
});
