import assert from 'node:assert/strict';
import { test } from 'node:test';
import { longTransaction, systemContext, transaction } from '../../src/kernel/context.ts';
import { JOBS, LONG_TRANSACTIONS, REQUESTS } from '../../src/kernel/database/pool-plans.ts';
import { lockRaffle } from '../../src/products/raffles/raffles/lock-raffle.ts';
import { Raffle } from '../../src/products/raffles/raffles/raffle.entity.ts';
import { assertError, Client } from '../support/client.ts';
import { bootKermes } from '../support/kermes.ts';
import { CONFIRM } from '../support/organization.ts';
import { startReceiver } from '../support/receiver.ts';
import { eventually, tally, times } from '../support/waiting.ts';

const kermes = await bootKermes({ role: 'all' });
const { services } = kermes;
const [busy, bystander] = await times(2, () => kermes.newOrganization());

/** Keeps a transaction open for each context, as soon as it gets a connection, until disposed of. */
function occupy(contexts, begin = transaction, work = async (_tx) => {}) {
  const { promise: released, resolve: release } = Promise.withResolvers();
  const occupied = {
    open: 0,
    reach: (count) => eventually(() => occupied.open >= count),
    async [Symbol.asyncDispose]() {
      release();
      await ended;
    },
  };
  const ended = Promise.all(
    contexts.map((ctx) =>
      begin(ctx, async (tx) => {
        await work(tx);
        occupied.open++;
        await released;
      }),
    ),
  );
  return occupied;
}

function many(ofServices, tenantId) {
  return Array.from({ length: 20 }, () => systemContext(ofServices, tenantId));
}

/** What an import does to its raffle. */
async function holdRaffle({ id, raffleId }) {
  const ctx = systemContext(services.forJobs, id);
  const held = occupy([ctx], longTransaction, (tx) => lockRaffle(tx, raffleId));
  await held.reach(1);
  return held;
}

/** Returns once a statement has waited for a lock, and no longer does. */
async function afterLockTimeout() {
  const waiters = () =>
    kermes.sql(`select pid, query_start::text from pg_stat_activity
      where datname = current_database() and application_name = 'kermes' and wait_event_type = 'Lock'`);
  const first = await eventually(async () => (await waiters())[0]);
  await eventually(async () =>
    (await waiters()).every(({ query_start }) => query_start !== first.query_start),
  );
}

test('an organization that holds its whole share leaves the others theirs', async () => {
  await using held = occupy(many(services, busy.id));
  await held.reach(REQUESTS.perTenant);
  await bystander.buy();
  assert.equal(held.open, REQUESTS.perTenant);
});

test('with every share taken, keys and sessions are admitted, jobs run and /readyz answers', async () => {
  const receiver = await startReceiver();
  await bystander.createEndpoint(receiver.url);
  const order = await bystander.reserve();
  await using held = occupy([...many(services, busy.id), ...many(services, bystander.id)]);
  await held.reach(REQUESTS.size - REQUESTS.reserved);

  assert.equal((await new Client(kermes.url).get('/readyz')).status, 200);
  assertError(await busy.api.get('/v1/orders?limit=x'), 422, 'validation_failed');
  assert.equal(await busy.owner.run('{ __typename }'), 'Query');
  await kermes.sql('update orders set expires_at = now() where id = $1', [order.id]);
  await eventually(() => receiver.requests.some(({ body }) => body.type === 'order.expired'));
  assert.equal(held.open, REQUESTS.size - REQUESTS.reserved);
});

test("one organization's jobs, long and short, leave room for the others'", async () => {
  await using long = occupy(many(services.forJobs, busy.id), longTransaction);
  await using short = occupy(many(services.forJobs, busy.id));
  await Promise.all([long.reach(LONG_TRANSACTIONS.perTenant), short.reach(JOBS.perTenant)]);

  const ctx = systemContext(services.forJobs, bystander.id);
  // Its progress is written beside it.
  const progress = () => ctx.db.em.nativeUpdate(Raffle, { id: bystander.raffleId }, { title: 'A' });
  assert.equal(await longTransaction(ctx, progress), 1);
  assert.deepEqual([long.open, short.open], [LONG_TRANSACTIONS.perTenant, JOBS.perTenant]);
});

test('those who wait for a locked raffle do not stop its neighbour, and are told why they failed', async () => {
  const raffleId = await busy.openRaffle();
  const orders = await times(REQUESTS.size, () => busy.reserve());
  await using _locked = await holdRaffle(busy);

  let answered = 0;
  const confirming = orders.map(({ id }) =>
    busy.owner.graphql(CONFIRM, { id }).finally(() => answered++),
  );
  const reserving = busy.tryReserve({}, { api: busy.api.with({ 'accept-language': 'pt' }) });
  await afterLockTimeout();
  await busy.buy({}, { raffleId });
  assert.equal(answered, 0);

  const refusals = (await Promise.all(confirming)).map(
    ({ code, errors }) => `${code}: ${errors[0].message}`,
  );
  assert.deepEqual(tally(refusals), {
    'service_unavailable: Something else is changing this right now. Try again shortly.':
      orders.length,
  });
  const reply = await reserving;
  assertError(reply, 503, 'service_unavailable');
  assert.match(reply.body.error.message, /^Outra operação está alterando/);
  assert.equal(reply.headers.get('retry-after'), '1');
});

test('a brief lock is outwaited: by a mutation and its twin, a lone statement and a long transaction', async () => {
  const { id } = await busy.reserve();
  const owner = busy.owner.with({ 'idempotency-key': 'twins' });
  const ctx = systemContext(services, busy.id);
  let starts = 0;

  const locked = await holdRaffle(busy);
  const outcomes = Promise.all([
    times(2, async () => (await owner.run(CONFIRM, { id })).order.status),
    ctx.db.em.nativeUpdate(Raffle, { id: busy.raffleId }, { title: 'Renamed' }),
    longTransaction(ctx, async (tx) => {
      starts++;
      return (await lockRaffle(tx, busy.raffleId)).id;
    }),
  ]);
  await afterLockTimeout();
  await afterLockTimeout();
  await locked[Symbol.asyncDispose]();

  assert.deepEqual(await outcomes, [['PAID', 'PAID'], 1, busy.raffleId]);
  assert.equal(starts, 1);
});
