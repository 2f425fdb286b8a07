import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertError } from '../../support/client.ts';
import { bootKermes } from '../../support/kermes.ts';
import { CREATE_RAFFLE, RAFFLE } from '../../support/organization.ts';

const kermes = await bootKermes();
const org = await kermes.newOrganization();
const problemsOf = async (fields) =>
  (await org.owner.refusal(CREATE_RAFFLE, { input: { ...RAFFLE, ...fields } })).details.fields;

test('a raffle gets its country, padding and draw rule by default', async () => {
  const raffle = await org.api.read(
    `/v1/raffles/${await org.openRaffle({ currency: 'BRL', firstNumber: 1 })}`,
  );
  assert.deepEqual(
    [raffle.country, raffle.padding, raffle.last_number, raffle.draw_rule.method],
    ['BR', 4, 1000, 'verifiable_random'],
  );

  const { raffle: draft } = await org.owner.run(CREATE_RAFFLE, { input: RAFFLE });
  assert.deepEqual(
    (await org.api.read('/v1/raffles?status=draft')).map(({ id }) => id),
    [draft.id],
  );
});

test('sizes, prices and currencies outside the limits are refused by name', async () => {
  const cases = {
    numberCount: [9, 10_000_001],
    priceCents: [0, 10 ** 12],
    currency: ['JPY'],
    title: [''],
    holdMinutes: [0],
    closesAt: ['2020-01-01T00:00:00Z'],
  };
  for (const [field, values] of Object.entries(cases)) {
    for (const value of values)
      assert.deepEqual(Object.keys(await problemsOf({ [field]: value })), [field]);
  }
});

test('a rule under which some numbers could never win is refused', async () => {
  const drawRule = { method: 'NATIONAL_LOTTERY' };
  assert.match(
    (await problemsOf({ numberCount: 100_000, drawRule })).drawRule,
    /leaves 40000 of the 100000/,
  );
  await org.openRaffle({ numberCount: 60_000, firstNumber: 1, drawRule });
  await org.openRaffle({ numberCount: 100_000, currency: 'BRL', drawRule });
  assert.ok(
    (await problemsOf({ drawRule: { ...drawRule, formula: 'UNITS_DIGITS' } }))['drawRule.formula'],
  );
});

test('a raffle of 10,000,000 stores nothing for each number, and finds its last three', async () => {
  const raffleId = await org.openRaffle({ numberCount: 10_000_000 });
  const storedBytes = `select (select sum(pg_column_size(s)) from number_stocks s where raffle_id = $1)
    + (select count(*) from number_blocks where raffle_id = $1) as bytes`;
  assert.ok((await kermes.sql(storedBytes, [raffleId]))[0].bytes < 100);

  // Selling the rest through the API would take minutes, so the index is filled directly.
  const left = [0, 5_000_123, 9_999_999];
  const bits = Buffer.alloc(2442 * 512).fill(0xff, 0, 10_000_000 / 8);
  const counts = Uint16Array.from({ length: 2442 }, (_, block) =>
    Math.min(4096, 10_000_000 - block * 4096),
  );
  for (const number of left) {
    bits[number >> 3] &= ~(1 << (number & 7));
    counts[number >> 12]--;
  }
  await kermes.sql(
    `insert into number_blocks (raffle_id, tenant_id, block, bitmap)
     select $1, $2, block, substring($3::bytea from block * 512 + 1 for 512) from generate_series(0, 2441) block`,
    [raffleId, org.id, bits],
  );
  await kermes.sql(
    'update number_stocks set taken = 9999997, taken_per_block = $2 where raffle_id = $1',
    [raffleId, Buffer.from(counts.buffer)],
  );

  const window = await org.api.read(`/v1/raffles/${raffleId}/availability?from=4950000&to=5049999`);
  assert.deepEqual(
    [window.available, window.taken],
    [
      3,
      [
        { from: 4_950_000, to: 5_000_122 },
        { from: 5_000_124, to: 5_049_999 },
      ],
    ],
  );
  assertError(
    await org.api.get(`/v1/raffles/${raffleId}/availability?to=100000`),
    422,
    'validation_failed',
  );
  assert.deepEqual((await org.reserve({ quantity: 3 }, { raffleId })).numbers, left);
});
