import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { withScratchCluster } from '../../scripts/scratch-cluster.ts';
import { postgresProgram } from '../../src/cli/cluster/postgres-programs.ts';
import { DAY } from '../../src/kernel/clock.ts';
import { systemContext, transaction } from '../../src/kernel/context.ts';
import { recordEvents } from '../../src/platform/events/record-events.ts';
import { assertError, Client } from '../support/client.ts';
import { bootKermes } from '../support/kermes.ts';
import { spawnKermes } from '../support/processes.ts';
import { startReceiver } from '../support/receiver.ts';
import { verifiesRafflehub } from '../support/verifiers.ts';
import { times } from '../support/waiting.ts';
import { emit, facts, SEND_TEST } from '../support/webhooks.ts';

const kermes = await bootKermes();

/** Reads on from where it stopped. */
function readerOf(api, limit = 100) {
  const reader = {
    cursor: '',
    async read() {
      const seen = [];
      for (let hasMore = true; hasMore;) {
        const { body, text } = await api.get(`/v1/events?limit=${limit}&cursor=${reader.cursor}`);
        assert.ok(body.pagination?.next_cursor, text);
        seen.push(...body.data);
        ({ next_cursor: reader.cursor, has_more: hasMore } = body.pagination);
      }
      return seen;
    },
    types: async () => (await reader.read()).map(({ type }) => type),
  };
  return reader;
}

/** Writes an event in a transaction that stays open until the returned function is called. */
async function uncommitted(org, typeName) {
  let commit;
  let written;
  const isWritten = new Promise((resolve) => (written = resolve));
  const done = transaction(systemContext(kermes.services, org.id), async (tx) => {
    await recordEvents(tx, facts(kermes, typeName));
    await new Promise((resolve) => written((commit = resolve)));
  });
  await isWritten;
  return () => {
    commit();
    return done;
  };
}

test("the feed has the envelopes that the key's other scopes may read, oldest first", async () => {
  const org = await kermes.newOrganization();
  const reader = readerOf(org.api, 2);
  assert.deepEqual(await reader.read(), []);

  const { id } = await org.createEndpoint((await startReceiver()).url);
  await org.owner.run(SEND_TEST, { id });
  await org.buy();
  for (const type of [
    'draw.completed',
    'draw.winner_published',
    'support.ticket_updated',
    'draw.published',
  ])
    await emit(kermes, org, type);
  assert.deepEqual(await reader.types(), [
    'order.created',
    'payment.confirmed',
    'ticket.issued',
    'draw.winner_published',
  ]);
  assert.deepEqual(await reader.read(), []);

  assert.deepEqual(await readerOf(await org.createKey(['events:read', 'tickets:read'])).types(), [
    'ticket.issued',
  ]);
  assert.deepEqual(await readerOf(await org.createKey(['events:read'])).types(), []);
  assert.deepEqual(await org.api.read('/v1/events?start=now'), []);
});

test('when event 2 commits before event 1, the reader still gets event 1', async () => {
  const [org, neighbour] = [await kermes.newOrganization(), await kermes.newOrganization()];
  const reader = readerOf(org.api);
  await emit(kermes, org, 'order.created');
  const commitFirst = await uncommitted(org, 'order.expired');
  await emit(kermes, org, 'order.cancelled');
  await emit(kermes, neighbour, 'order.created');

  assert.deepEqual(await reader.types(), ['order.created']);
  assert.deepEqual(
    await readerOf(neighbour.api).types(),
    ['order.created'],
    'other tenants do not wait',
  );
  await commitFirst();
  assert.deepEqual(await reader.types(), ['order.expired', 'order.cancelled']);
});

test('a reader that polls through concurrent commits and rollbacks sees each event once', async () => {
  const org = await kermes.newOrganization();
  const reader = readerOf(org.api, 7);
  let isWriting = true;
  const writers = times(6, async (writer) => {
    for (let round = 0; round < 30; round++) {
      await transaction(systemContext(kermes.services, org.id), async (tx) => {
        await recordEvents(tx, facts(kermes, 'order.created', 2));
        await new Promise((resolve) => setTimeout(resolve, (writer * round) % 7));
        if (round % 5 === 0) throw new Error('roll back');
      }).catch((error) => assert.equal(error.message, 'roll back'));
    }
  }).finally(() => (isWriting = false));

  const seen = [];
  for (let isLast = false; !isLast;) {
    isLast = !isWriting;
    seen.push(...(await reader.read()));
  }
  await writers;
  assert.deepEqual([seen.length, new Set(seen.map(({ id }) => id)).size], [288, 288]);
});

test('a cursor survives a restore into another cluster', async () => {
  const org = await kermes.newOrganization();
  const reader = readerOf(org.api);
  await emit(kermes, org, 'order.created');
  await reader.read();
  await emit(kermes, org, 'order.expired');

  await withScratchCluster(['fsync = off'], async (cluster) => {
    const dump = execFileSync(postgresProgram('pg_dump'), [kermes.settings.DATABASE_URL], {
      maxBuffer: 100e6,
    });
    execFileSync(postgresProgram('psql'), ['-q', '-v', 'ON_ERROR_STOP=1', cluster.url()], {
      input: dump,
    });
    const restored = await bootKermes({ env: { ...kermes.settings, DATABASE_URL: cluster.url() } });
    await emit(restored, org, 'order.cancelled');
    const moved = Object.assign(readerOf(Client.withKey(restored.url, org.demo.api_key)), {
      cursor: reader.cursor,
    });
    assert.deepEqual(await moved.types(), ['order.expired', 'order.cancelled']);
    await restored.stop();
  });
});

test('`kermes listen` forwards new events, signed, to a local URL', async () => {
  const org = await kermes.newOrganization();
  await org.reserve();
  const receiver = await startReceiver();
  const args = ['listen', '--url', kermes.url, '--forward-to', `127.0.0.1:${receiver.port}/in`];
  const listener = spawnKermes([...args, '--events', 'order.created,ticket.issued'], {
    KERMES_API_KEY: org.demo.api_key,
  });
  const [secret] = await listener.printed(/whsec_\S+/);

  const order = await org.buy();
  await listener.printed(/ticket.issued evt_\w+ → 204/);
  assert.deepEqual(
    receiver.requests.map(({ body }) => [body.type, body.data.order.id]),
    [
      ['order.created', order.id],
      ['ticket.issued', order.id],
    ],
  );
  assert.ok(receiver.requests.every((request) => verifiesRafflehub(request, secret)));
  assert.equal(await listener.stop('SIGINT'), 0);

  const refused = spawnKermes(args, { KERMES_API_KEY: 'nonsense' });
  assert.equal(await refused.exited, 1);
  assert.match(refused.stderr, /answered 401/);
});

test('retention prunes old events but no unfinished delivery, and a cursor before them gets 410', async () => {
  const org = await kermes.newOrganization();
  await org.createEndpoint((await startReceiver()).url, { eventTypes: ['order.expired'] });
  const [behind, caughtUp] = [readerOf(org.api), readerOf(org.api)];
  await behind.read();
  await emit(kermes, org, 'order.expired', 2);
  await emit(kermes, org, 'order.created', 2100);
  await kermes.sql(
    `update webhook_deliveries set status = 'succeeded', due_at = null
     where id = (select id from webhook_deliveries where tenant_id = $1 limit 1)`,
    [org.id],
  );
  await caughtUp.read();
  const stored = async () =>
    (
      await kermes.sql('select type from events where tenant_id = $1 order by position', [org.id])
    ).map(({ type }) => type);

  kermes.clock.advance(89 * DAY);
  await emit(kermes, org, 'order.cancelled');
  await kermes.runJob('prune-events');
  assert.equal((await stored()).length, 2103);
  kermes.clock.advance(2 * DAY);
  await kermes.runJob('prune-events');
  assert.deepEqual(await stored(), ['order.expired', 'order.cancelled']);
  assert.deepEqual(
    await kermes.sql('select status from webhook_deliveries where tenant_id = $1', [org.id]),
    [{ status: 'pending' }],
  );

  assertError(await org.api.get(`/v1/events?cursor=${behind.cursor}`), 410, 'cursor_expired');
  assert.deepEqual(await caughtUp.types(), ['order.cancelled']);
  assert.deepEqual(await readerOf(org.api).types(), ['order.cancelled']);
});
