import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as nextRound } from 'node:timers/promises';
import { getIntrospectionQuery } from 'graphql';
import { catalog } from '../../src/app.ts';
import { range } from '../../src/kernel/collections.ts';
import { buildSchema } from '../../src/transport/graphql/build-schema.ts';
import { DocumentStore, LIGHT_DOCUMENT } from '../../src/transport/graphql/document-store.ts';
import {
  HEAD_START_MS,
  MAX_WAIT_MS,
  MAX_WAITING,
  SHARES,
  Turns,
} from '../../src/transport/graphql/turns.ts';
import * as buyer from '../../src/web/generated/buyer/graphql.ts';
import * as dashboard from '../../src/web/generated/dashboard/graphql.ts';
import { Client } from '../support/client.ts';
import { bootKermes } from '../support/kermes.ts';

const schema = buildSchema(catalog);
const kermes = await bootKermes();
const stranger = (name = 'an address') => ({ tenantId: null, name });
const member = (tenantId) => ({ tenantId, name: 'a key' });
const TURN_MS = 20;

/** Time moves only while a turn works, or when the test lets it pass. */
function simulated(t) {
  t.mock.timers.enable({ apis: ['setTimeout', 'Date'] });
  const turns = new Turns({ now: () => Date.now() });
  const served = [];
  const refused = [];
  async function work(caller) {
    await turns.take(caller);
    // Work that is some promises away still belongs to the turn.
    await Promise.resolve();
    t.mock.timers.tick(TURN_MS);
    served.push(caller);
  }
  return {
    served,
    refused,
    ask(caller, count = 1) {
      for (const _ of range(1, count)) work(caller).catch(({ code }) => refused.push(code));
    },
    async runUntil(ms) {
      while (Date.now() < ms) {
        const before = served.length;
        await nextRound();
        await nextRound();
        if (served.length === before) t.mock.timers.tick(10);
      }
    },
  };
}

const crowds = {
  strangers: range(1, 4).map((index) => stranger(`address ${index}`)),
  tenant: [member('A')],
  all: ['A', 'B', 'C', 'D'].map(member),
};
for (const [party, callers] of Object.entries(crowds)) {
  test(`a flood gets its share of the time, in equal parts: ${party}`, async (t) => {
    const { ask, runUntil, served } = simulated(t);
    for (const caller of callers) ask(caller, 200);
    await runUntil(4000);
    const allowed = ((4000 + HEAD_START_MS) * SHARES[party]) / TURN_MS;
    assert.ok(Math.abs(served.length - allowed) <= 1, `${served.length} of ${allowed}`);
    const counts = callers.map((caller) => served.filter((each) => each === caller).length);
    assert.ok(Math.max(...counts) - Math.min(...counts) <= 1, `${counts}`);
  });
}

test("a tenant does not wait for the strangers' share, nor an address for another's line", async (t) => {
  const { ask, runUntil, served } = simulated(t);
  ask(stranger(), 200);
  await runUntil(1050);
  served.length = 0;
  ask(stranger('another'));
  ask(member('B'));
  await runUntil(1500);
  assert.deepEqual(served.slice(0, 3), [member('B'), stranger(), stranger('another')]);
});

test('a full line refuses at once, a long wait in the end, and then there is room again', async (t) => {
  const { ask, runUntil, served, refused } = simulated(t);
  ask(stranger(), MAX_WAITING.caller + 1);
  for (const index of range(0, MAX_WAITING.party - MAX_WAITING.caller)) ask(stranger(`${index}`));
  await runUntil(1);
  assert.deepEqual(refused, ['service_unavailable', 'service_unavailable']);

  await runUntil(MAX_WAIT_MS + 500);
  assert.equal(served.length + refused.length, MAX_WAITING.party + 2);
  ask(stranger('later'));
  await runUntil(MAX_WAIT_MS + 600);
  assert.deepEqual(served.at(-1), stranger('later'));
});

function counted() {
  let taken = 0;
  const store = new DocumentStore(schema, { take: async () => taken++ });
  async function turnsFor(text, caller) {
    const before = taken;
    for (const _ of range(1, 3)) await store.admit(text, caller);
    return taken - before;
  }
  return { store, turnsFor };
}

test('of three runs, the first takes a turn, or all of them if the document is costly', async () => {
  const wide = `{ ${'__typename '.repeat(LIGHT_DOCUMENT.selections + 1)} }`;
  const long = `{ __typename } #${'x'.repeat(LIGHT_DOCUMENT.characters)}`;
  const cases = [
    ['{ __typename }', 1, 1],
    [wide, 1, 3],
    [long, 1, 3],
    ['{ __schema { types { name } } }', 3, 3],
    ['{ nope }', 3, 3],
    ['{ orders(', 3, 3],
  ];
  for (const [text, ...expected] of cases) {
    const taken = [member('A'), stranger()].map((caller) => counted().turnsFor(text, caller));
    assert.deepEqual(await Promise.all(taken), expected, text.slice(0, 40));
  }
});

test("the pages' documents take no turn, from a process's first request on", async () => {
  const { store, turnsFor } = counted();
  const texts = [...Object.entries(buyer), ...Object.entries(dashboard)]
    .filter(([name]) => name.endsWith('Document'))
    .map(([, document]) => document.toString());
  assert.ok(texts.length > 100);
  for (const text of texts) {
    assert.equal(await turnsFor(text, stranger()), 0, text);
    assert.ok((await store.admit(text, stranger())).document, text);
  }
});

test('a refused turn is a 503, and the public page is served all the same', async (t) => {
  const org = await kermes.newOrganization();
  const visitor = new Client(kermes.url);
  const room = MAX_WAITING.party;
  t.after(() => (MAX_WAITING.party = room));
  MAX_WAITING.party = 0;

  const { status, code, headers } = await visitor.graphql(getIntrospectionQuery());
  assert.deepEqual([status, code, headers.get('retry-after')], [503, 'service_unavailable', '1']);
  const page = await visitor.run(buyer.RafflePageDocument.toString(), { id: org.raffleId });
  assert.equal(page.id, org.raffleId);
});
