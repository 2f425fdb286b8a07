import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MINUTE } from '../../../src/kernel/clock.ts';
import { systemContext, transaction } from '../../../src/kernel/context.ts';
import { recordEvents } from '../../../src/platform/events/record-events.ts';
import { bootKermes, MovableClock } from '../../support/kermes.ts';
import { serverProcess } from '../../support/processes.ts';
import { startReceiver } from '../../support/receiver.ts';
import { eventually, times } from '../../support/waiting.ts';
import { facts, subscribe } from '../../support/webhooks.ts';

/** A worker for which a minute has passed, so that it sees older claims as dead. */
function workerAMinuteLater(settings) {
  const clock = new MovableClock();
  clock.advance(MINUTE);
  return bootKermes({ role: 'worker', env: settings, clock });
}

async function hangingReceiver() {
  const held = [];
  const receiver = await startReceiver({ respond: (response) => held.push(response) });
  const letGo = (status) => {
    receiver.answerWith(status);
    for (const response of held.splice(0)) response.writeHead(status).end();
  };
  return Object.assign(receiver, { letGo });
}

test('hanging endpoints with thousands of deliveries hold up no other endpoint or tenant', async () => {
  const kermes = await bootKermes({ role: 'all' });
  const [org, neighbour] = [await kermes.newOrganization(), await kermes.newOrganization()];
  const hanging = await hangingReceiver();
  const stuck = await times(12, () => subscribe(kermes, org, { receiver: hanging }));
  await stuck[0].emit(250);
  await hanging.received(12 * 4 + 256);

  const healthy = [
    await subscribe(kermes, org, { product: 'LOTTERIES' }),
    await subscribe(kermes, neighbour),
  ];
  for (const hook of healthy) await hook.emit(200);
  for (const hook of healthy) await hook.receiver.received(200);
  // No hanging attempt has ended, so the healthy ones did not wait for any.
  assert.deepEqual(await kermes.sql('select 1 from webhook_attempts where error is not null'), []);
  assert.equal(
    hanging.requests.length,
    12 * 4 + 256,
    "a tenant's share of the connections is capped",
  );
  hanging.letGo(200);
  await kermes.stop();
});

test('one slow or failing delivery does not hold up the rest of its endpoint', async () => {
  const kermes = await bootKermes({ role: 'all' });
  const hook = await subscribe(kermes, await kermes.newOrganization());
  let slow;
  hook.receiver.respond = (response) => {
    const turn = hook.receiver.requests.length;
    if (turn === 1) slow = response;
    else response.writeHead(turn === 2 ? 500 : 200).end();
  };
  await hook.emit(100);
  await eventually(async () => (await hook.deliveries('SUCCEEDED')).length === 98);
  assert.deepEqual(
    [(await hook.deliveries('DELIVERING')).length, (await hook.deliveries('FAILED')).length],
    [1, 1],
  );

  // Stopping waits for the attempt in flight, and records it.
  const stopped = kermes.stop();
  slow.end();
  await stopped;
  assert.equal(
    (await kermes.sql("select 1 from webhook_deliveries where status = 'succeeded'")).length,
    99,
  );
});

test("another worker takes over a stalled claim, and the first one's late write is ignored", async () => {
  const first = await bootKermes({ role: 'all' });
  const receiver = await startReceiver({ respond: (response) => (receiver.stalled = response) });
  const hook = await subscribe(first, await first.newOrganization(), { receiver });
  await hook.emit();
  await receiver.received(1);
  receiver.answerWith(200);

  const second = await workerAMinuteLater(first.settings);
  await second.runJob('deliver-due-webhooks');
  assert.equal((await hook.afterAttempt(1)).status, 'SUCCEEDED');
  receiver.stalled.writeHead(500).end();
  await Promise.all([first.stop(), second.stop()]);
  const rows = await first.sql(
    'select status, response_status from webhook_deliveries d join webhook_attempts on delivery_id = d.id',
  );
  assert.deepEqual(rows, [{ status: 'succeeded', response_status: 200 }]);
});

test('with workers killed in mid-burst, every committed event arrives and no rolled-back one', async () => {
  const api = await bootKermes();
  const org = await api.newOrganization();
  const { receiver } = await subscribe(api, org);
  const startWorker = () => serverProcess(api.settings, ['--role', 'worker']);
  const burst = () =>
    times(20, (index) =>
      transaction(systemContext(api.services, org.id), async (tx) => {
        const isDoomed = index % 4 === 0;
        await recordEvents(tx, facts(api, isDoomed ? 'order.cancelled' : 'order.created', 100));
        if (isDoomed) throw new Error('roll back');
      }).catch((error) => assert.equal(error.message, 'roll back')),
    );

  for (const worker of await times(2, startWorker)) {
    // The receiver does the killing, so that attempts are in flight when it happens.
    const killAt = receiver.requests.length + 400;
    receiver.respond = (response) => {
      if (receiver.requests.length === killAt) worker.stop('SIGKILL');
      response.end();
    };
    await burst();
    await worker.exited;
  }
  const orphaned = await api.sql("select 1 from webhook_deliveries where status = 'delivering'");
  assert.ok(orphaned.length > 0, 'the kills left claims behind');

  await workerAMinuteLater(api.settings);
  await eventually(
    async () =>
      (await api.sql("select 1 from webhook_deliveries where status <> 'succeeded' limit 1"))
        .length === 0,
  );
  const committed = (await api.sql('select id from events')).map(({ id }) => id);
  assert.equal(committed.length, 3000);
  assert.deepEqual(new Set(receiver.requests.map(({ body }) => body.id)), new Set(committed));
  assert.ok(receiver.requests.every(({ body }) => body.type === 'order.created'));
});
