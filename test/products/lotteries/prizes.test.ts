import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { range, sum } from '../../../src/kernel/collections.ts';
import { Checker } from '../../../src/products/lotteries/checks/checker.ts';
import { Playthrough } from '../../../src/products/lotteries/lab/playthrough.ts';
import { checkBet } from '../../../src/products/lotteries/rules/bets.ts';
import { ALL_LOTTERIES, lotteryNamed } from '../../../src/products/lotteries/rules/lotteries.ts';
import { randomBet, randomDrawing } from '../../../src/products/lotteries/rules/random-bets.ts';
import { Random } from '../../../src/products/lotteries/rules/random.ts';
import { Scorer } from '../../../src/products/lotteries/rules/scoring.ts';
import { chiSquareTail } from '../../../src/products/lotteries/stats/chance-test.ts';
import { describeDraws } from '../../../src/products/lotteries/stats/describe-draws.ts';
import { tally } from '../../support/waiting.ts';

const PLAYABLE = ALL_LOTTERIES.filter(({ kind }) => kind !== 'tickets');
const TEAM_NAMES = ['ALFA/SP', 'BETA/RJ'];

function subsets(items, size) {
  if (size === 0) return [[]];
  if (size === items.length) return [items];
  return items.flatMap((item, at) =>
    subsets(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]),
  );
}

/** Writes out every minimum bet, and looks at each by itself. */
function bruteForce(lottery, bet, draw) {
  const common = (a, b) => a.filter((item) => b.includes(item)).length;
  const plays = bet.columns
    ? bet.columns.reduce(
        (all, digits) => all.flatMap((play) => digits.map((digit) => [...play, digit])),
        [[]],
      )
    : subsets(bet.numbers, lottery.minPicks);
  if (bet.mirror) plays.push(range(0, 99).filter((number) => !bet.numbers.includes(number)));

  const won = [];
  for (const play of plays) {
    const hits = bet.columns
      ? play.filter((digit, at) => digit === draw.numbers[at]).length
      : common(play, draw.numbers);
    for (const pair of bet.clovers ? subsets(bet.clovers, 2) : []) {
      const clovers = common(pair, draw.clovers);
      won.push(`${hits}+${hits >= 4 && clovers < 2 ? '0-1' : clovers}`);
    }
    won.push(`${hits}`);
    if (draw.secondNumbers) won.push(`second-${common(play, draw.secondNumbers)}`);
    if (draw.month && draw.month === bet.month) won.push('month');
    if (draw.team && draw.team === bet.team) won.push('team');
  }
  const counts = tally(won);
  return lottery.terms[0].tiers.map(({ id }) => counts[id] ?? 0);
}

/** Random bets seldom win, so this one takes some of its numbers from the draw. */
function nearMiss(lottery, draw, random) {
  const { minPicks, maxPicks, lowest, highest, drawn, extra } = lottery;
  const picks = random.between(
    minPicks,
    Math.min(maxPicks, lottery.kind === 'columns' ? 21 : minPicks + 4),
  );
  const bet = randomBet(
    lottery,
    { picks, clovers: extra === 'clovers' ? random.between(2, 6) : 0 },
    TEAM_NAMES,
    random,
  );
  if (bet.columns) {
    const columns = bet.columns.map((digits, at) =>
      digits.includes(draw.numbers[at]) || random.fraction() < 0.4
        ? digits
        : [draw.numbers[at], ...digits.slice(1)],
    );
    return checkBet(lottery, { columns });
  }
  const others = range(lowest, highest).filter((number) => !draw.numbers.includes(number));
  const hits = random.between(Math.max(0, picks - others.length), drawn);
  const numbers = [...random.sample(draw.numbers, hits), ...random.sample(others, picks - hits)];
  const month = bet.month && random.oneOf([bet.month, draw.month]);
  return checkBet(lottery, {
    ...bet,
    numbers,
    month,
    mirror: lottery.hasMirror && random.fraction() < 0.5,
  });
}

for (const lottery of PLAYABLE) {
  test(`${lottery.name}: checks and back-tests agree with expanding into minimum bets`, async () => {
    let winners = 0;
    const property = fc.property(fc.string(), fc.integer({ min: 1, max: 40 }), (seed, count) => {
      const random = new Random(seed);
      const draw = {
        ...randomDrawing(lottery, TEAM_NAMES, random),
        number: 9000,
        date: '2026-06-01',
        prizes: [],
      };
      const bets = range(1, count).map(() => nearMiss(lottery, draw, random));
      const expected = bets.map((bet) => bruteForce(lottery, bet, draw));

      const checker = new Checker(lottery, [draw]);
      bets.forEach((bet, index) => {
        const { prizes } = checker.check(bet, draw);
        const counts = lottery.terms[0].tiers.map(
          ({ id }) => prizes.find(({ tier }) => tier === id)?.count ?? 0,
        );
        assert.deepEqual(counts, expected[index], JSON.stringify({ bet, draw }));
        winners += Number(prizes.length > 0);
      });
      const totals = expected[0].map((_, tier) => sum(expected.map((counts) => counts[tier])));
      assert.deepEqual(new Playthrough(new Scorer(lottery, TEAM_NAMES), bets).prizesIn([draw]), [
        totals,
      ]);
    });
    await fc.assert(property, { seed: 6, numRuns: 12 });
    assert.ok(winners > 20);
  });
}

test('the chi-square tail matches the tables', () => {
  const critical = [
    [3.841, 1, 0.05],
    [9.21, 2, 0.01],
    [36.415, 24, 0.05],
    [87.166, 59, 0.01],
    [123.225, 99, 0.05],
    [0, 59, 1],
  ];
  for (const [value, freedom, tail] of critical) {
    assert.ok(Math.abs(chiSquareTail(value, freedom) - tail) < 1e-4, `${value} with ${freedom}`);
  }
});

test('fair draws are called unusual about once in a hundred windows, and a loaded ball is noticed', () => {
  const lottery = lotteryNamed('lotofacil');
  const random = new Random('fair');
  const window = (draw) =>
    range(1, 100).map((number) => ({ number, numbers: draw(), secondNumbers: null }));
  const pValues = range(1, 300).map(
    () =>
      describeDraws(
        lottery,
        window(() => random.numbers(1, 25, 15)),
      ).chanceTest.pValue,
  );
  const belowATenth = pValues.filter((p) => p < 0.1).length;
  assert.ok(belowATenth > 15 && belowATenth < 48, String(belowATenth));
  assert.ok(
    describeDraws(
      lottery,
      window(() => [1, ...random.numbers(2, 25, 14)]),
    ).chanceTest.isUnusual,
  );
});
