import assert from 'node:assert/strict';
import { test } from 'node:test';
import { applyFormula, decideWinners } from '../../../src/products/raffles/draws/decide-winners.ts';
import { keyOf, select } from '../../../src/products/raffles/draws/rfc3797.ts';
import { SoldNumbers } from '../../../src/products/raffles/draws/sold-numbers.ts';

const FEDERAL_5732 = ['50366', '33514', '45504', '94365', '51105'];

function decide(
  { country = 'BR', firstNumber = 0, numberCount, sold, prizeCount = 1, ...rule },
  result,
  earlier = [],
) {
  const bits = Buffer.alloc(Math.ceil(numberCount / 8), sold ? 0 : 0xff);
  for (const number of sold ?? [])
    bits[(number - firstNumber) >> 3] |= 1 << ((number - firstNumber) & 7);
  const terms = {
    country,
    firstNumber,
    numberCount,
    prizeCount,
    sold: new SoldNumbers(bits, firstNumber),
  };
  const full = {
    method: 'national_lottery',
    formula: 'last_digits',
    whenUnsold: 'new_attempt',
    ...rule,
  };
  const { winners, unsold } = decideWinners({ ...terms, rule: full }, result, earlier);
  return [winners.map(({ prize, number }) => `${prize}:${number}`).join(' '), unsold];
}

test("Lotería Nacional's 08552 picks 52, 552 or 8552, and 00 is 100 in a raffle from 1", () => {
  assert.deepEqual(
    [100, 1000, 10_000].map((numberCount) => decide({ country: 'MX', numberCount }, ['08552'])[0]),
    ['1:52', '1:552', '1:8552'],
  );
  assert.equal(decide({ country: 'MX', firstNumber: 1, numberCount: 100 }, ['41300'])[0], '1:100');
});

test('Loteria Federal 5732, by each formula', () => {
  assert.deepEqual(decide({ numberCount: 200 }, FEDERAL_5732), ['1:105', false]);
  assert.equal(
    decide({ numberCount: 100_000, formula: 'units_digits' }, FEDERAL_5732)[0],
    '1:64455',
  );
  assert.deepEqual(applyFormula('units_digits_with_series', FEDERAL_5732), [61_064_455]);
  assert.equal(
    decide({ numberCount: 10_000_000, formula: 'units_digits_with_series' }, FEDERAL_5732)[0],
    '1:1064455',
  );
});

test("an unsold number follows the raffle's rule", () => {
  const raffle = { numberCount: 100, sold: [4, 14, 62, 70] };
  assert.deepEqual(decide(raffle, FEDERAL_5732), ['', true]);
  assert.deepEqual(decide({ ...raffle, whenUnsold: 'next_prize' }, FEDERAL_5732), ['1:14', true]);
  assert.deepEqual(decide({ ...raffle, whenUnsold: 'nearest_sold' }, FEDERAL_5732), ['1:70', true]);
  assert.throws(() => decide({ ...raffle, whenUnsold: 'next_prize' }, FEDERAL_5732.slice(0, 1)), {
    fields: { result: { code: 'draws.missingPrizes', values: { prizes: 5 } } },
  });
});

test('several prizes follow the prizes of the lottery, and a ticket wins once', () => {
  const raffle = { numberCount: 100, sold: [4, 14, 62], prizeCount: 3 };
  assert.deepEqual(decide(raffle, FEDERAL_5732), ['2:14 3:4', true]);
  const earlier = [
    { prize: 2, number: 14 },
    { prize: 3, number: 4 },
  ];
  assert.deepEqual(decide(raffle, ['00014'], earlier), ['', true]);
  assert.deepEqual(decide(raffle, ['00062'], earlier), ['1:62', false]);
  assert.equal(
    decide({ ...raffle, prizeCount: 5, whenUnsold: 'nearest_sold' }, FEDERAL_5732)[0],
    '1:62 2:14 3:4',
  );
});

test("RFC 3797's example", () => {
  const key = keyOf([[9319], [2, 5, 12, 8, 10], [9, 18, 26, 34, 41, 45]]);
  assert.equal(key, '9319./2.5.8.10.12./9.18.26.34.41.45./');
  assert.deepEqual(
    select(key, 25, 10).map((place) => place + 1),
    [17, 7, 2, 16, 25, 23, 8, 24, 19, 13],
  );
  assert.equal(new Set(select(key, 25, 99)).size, 25);
});

test('every tenth of a pool of ten million is selected about as often', () => {
  const counts = Array.from({ length: 10 }, () => 0);
  for (let seed = 0; seed < 20_000; seed++)
    counts[Math.floor(select(keyOf([[seed]]), 10_000_000, 1)[0] / 1_000_000)]++;
  const chiSquared = counts.reduce((total, count) => total + (count - 2000) ** 2 / 2000, 0);
  assert.ok(chiSquared < 27.9, `${counts}`); // The 99.9th percentile with nine degrees of freedom.
});
