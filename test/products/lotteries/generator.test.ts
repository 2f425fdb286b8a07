import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { DAY } from '../../../src/kernel/clock.ts';
import { range, sum } from '../../../src/kernel/collections.ts';
import { Database } from '../../../src/kernel/database/database.ts';
import { savePlan } from '../../../src/platform/plans/save-plan.ts';
import { administerTenant } from '../../../src/platform/tenants/administer-tenant.ts';
import { Combinations } from '../../../src/products/lotteries/generator/combinations.ts';
import { keepsGuarantee, subsetsOf } from '../../../src/products/lotteries/generator/wheel.ts';
import { ALL_LOTTERIES } from '../../../src/products/lotteries/rules/lotteries.ts';
import { Random } from '../../../src/products/lotteries/rules/random.ts';
import { chiSquareTail } from '../../../src/products/lotteries/stats/chance-test.ts';
import { assertError } from '../../support/client.ts';
import { bootKermes } from '../../support/kermes.ts';
import { loadResults, serviceReply } from '../../support/lotteries.ts';
import { tally, times } from '../../support/waiting.ts';

const kermes = await bootKermes();
const org = await kermes.newOrganization();
const api = org.lottery;
const generate = (body) => api.write('/generator/runs', { lottery: 'mega-sena', ...body });

function fits(
  numbers,
  { fixed = [], excluded = [], minEven = 0, maxEven = 99, minSum = 0, maxSum = 9999, maxRun = 99 },
) {
  const evens = numbers.filter((number) => number % 2 === 0).length;
  return (
    fixed.every((number) => numbers.includes(number)) &&
    !excluded.some((number) => numbers.includes(number)) &&
    evens >= minEven &&
    evens <= maxEven &&
    sum(numbers) >= minSum &&
    sum(numbers) <= maxSum &&
    !numbers.some((number, at) => numbers[at + maxRun] === number + maxRun)
  );
}

const SMALL = { lowest: 1, highest: 12 };
const EVERY_SET = subsetsOf(12, 5).map((mask) =>
  range(1, 12).filter((number) => mask & (1 << (number - 1))),
);

test('the combinations are exactly those that fit the constraints', async () => {
  const upTo = (max, min = 0) => fc.integer({ min, max });
  const some = fc.uniqueArray(upTo(12, 1), { maxLength: 2 });
  const constraints = fc.record(
    {
      fixed: some,
      excluded: some,
      minEven: upTo(4),
      maxEven: upTo(5),
      minSum: upTo(45),
      maxSum: upTo(55, 10),
      maxRun: upTo(4, 1),
    },
    { requiredKeys: [] },
  );
  const property = fc.property(constraints, (limits) => {
    const expected = EVERY_SET.filter((numbers) => fits(numbers, limits))
      .map(String)
      .toSorted();
    const combinations = new Combinations(SMALL, 5, limits);
    assert.equal(combinations.count, expected.length);
    assert.deepEqual(combinations.all().map(String).toSorted(), expected);
  });
  await fc.assert(property, { seed: 6, numRuns: 300 });
});

test('each combination that fits is drawn equally often', () => {
  const combinations = new Combinations(SMALL, 5, {
    minSum: 22,
    maxSum: 34,
    maxRun: 2,
    minEven: 2,
  });
  const random = new Random('uniform');
  const counts = Object.values(
    tally(range(1, 200 * combinations.count).map(() => combinations.random(random))),
  );
  assert.equal(counts.length, combinations.count);
  const chiSquare = sum(counts.map((count) => (count - 200) ** 2 / 200));
  assert.ok(chiSquareTail(chiSquare, counts.length - 1) > 0.001);
});

test('a run keeps its constraints, repeats no game, and comes again from its seed', async () => {
  const limits = {
    fixed: [7],
    excluded: [1, 60],
    minEven: 3,
    maxEven: 4,
    minSum: 90,
    maxSum: 100,
    maxRun: 2,
  };
  const run = await generate({ ...limits, picks: 7, count: 200 });
  assert.ok(run.games.every(({ numbers }) => numbers.length === 7 && fits(numbers, limits)));
  assert.equal(new Set(run.games.map(({ numbers }) => String(numbers))).size, 200);
  assert.equal(run.priceCents, 200 * 7 * 600);
  assert.deepEqual(
    (await generate({ ...limits, picks: 7, count: 200, seed: run.seed })).games,
    run.games,
  );
  assert.notDeepEqual((await generate({ ...limits, picks: 7, count: 200 })).games, run.games);
});

test('every lottery generates games that it accepts', async () => {
  for (const { slug, maxPicks, extra } of ALL_LOTTERIES.filter(({ kind }) => kind !== 'tickets')) {
    const run = await generate({
      lottery: slug,
      picks: maxPicks,
      count: 2,
      team: extra === 'team' ? 'Alfa - sp' : null,
    });
    const games = await api.write(`/generator/runs/${run.id}/games`);
    assert.deepEqual(
      games.map(({ numbers }) => numbers.length),
      [maxPicks, maxPicks],
    );
  }
});

test('constraints that cannot be met are named', async () => {
  const refusal = (body) => api.invalid('/generator/runs', { lottery: 'mega-sena', ...body });
  assert.match(
    (await refusal({ maxSum: 25, maxRun: 1, minEven: 1 })).constraints,
    /maxSum and maxRun$/,
  );
  assert.match((await refusal({ fixed: [3], excluded: [3] })).excluded, /3, which is fixed/);
  assert.match((await refusal({ maxSum: 22, count: 3 })).count, /at most 2/);
  assert.match((await refusal({ lottery: 'super-sete', maxRun: 1 })).maxRun, /does not apply/);
  assert.match((await refusal({ lottery: 'federal' })).lottery, /results only/);

  await loadResults(kermes, 'mega-sena', [serviceReply(1, [1, 2, 3, 4, 5, 6])]);
  assert.deepEqual(
    (await generate({ maxSum: 22, neverDrawn: true })).games[0].numbers,
    [1, 2, 3, 4, 5, 7],
  );
  assert.match((await refusal({ maxSum: 21, neverDrawn: true })).constraints, /has been drawn/);
});

test('a wheel keeps its guarantee at the best known size', async () => {
  const numbers = [2, 5, 11, 17, 23, 29, 31, 37, 41, 43, 53, 59];
  const { games, guarantee } = await api.write('/generator/wheels', {
    lottery: 'mega-sena',
    numbers,
    hits: 4,
    drawn: 4,
  });
  assert.deepEqual([games.length, guarantee.verifiedOutcomes], [41, 495]);
  for (const mask of subsetsOf(12, 4)) {
    const drawn = numbers.filter((_, place) => mask & (1 << place));
    assert.ok(games.some((game) => drawn.every((number) => game.numbers.includes(number))));
  }
  assert.ok(!keepsGuarantee({ poolSize: 7, hits: 6, drawn: 6 }, subsetsOf(7, 6).slice(1)));
  const huge = await api.invalid('/generator/wheels', {
    lottery: 'mega-sena',
    numbers: range(1, 20),
    hits: 6,
  });
  assert.match(huge.numbers, /more than 1000 games/);
});

test('quotas hold when requests race, and a refusal takes nothing', async (t) => {
  const limited = await kermes.newOrganization();
  await savePlan(kermes.operator, { name: 'few', gamesPerDay: 25, simulationsPerDay: 3 });
  await administerTenant(kermes.operator, { id: limited.id, plan: 'few' });
  const post = (path, body) => limited.lottery.request('POST', path, { body });
  const statuses = async (count, send) =>
    tally((await times(count, send)).map(({ status }) => status));

  const project = await limited.lottery.write('/lab/projects', { name: 'P', lottery: 'quina' });
  const simulate = () => post(`/lab/projects/${project.id}/simulations`, { kind: 'monte_carlo' });
  assert.deepEqual(await statuses(20, simulate), { 202: 3, 402: 17 });
  assert.deepEqual(
    await statuses(20, () => post('/generator/runs', { lottery: 'quina', count: 4 })),
    { 201: 6, 402: 14 },
  );

  const details = assertError(
    await post('/generator/runs', { lottery: 'quina', count: 2 }),
    402,
    'quota_exceeded',
  );
  assert.deepEqual(details, { quota: 'gamesPerDay', limit: 25, used: 24, wanted: 2 });
  assert.equal((await post('/generator/runs', { lottery: 'quina' })).status, 201);
  kermes.clock.advance(DAY);
  assert.equal((await simulate()).status, 202);

  // The race is real: with only the check that comes before the work, too many pass.
  const { kysely } = Database.prototype;
  const nothingUsed = {
    transformQuery: ({ node }) => node,
    transformResult: async ({ result }) => ({ ...result, rows: [{ used: 0 }] }),
  };
  t.mock.method(Database.prototype, 'kysely', function (entities) {
    const queries = kysely.call(this, entities);
    return entities.QuotaUsage ? queries.withPlugin(nothingUsed) : queries;
  });
  assert.ok(
    (await statuses(20, () => post('/generator/runs', { lottery: 'quina', count: 4 })))[201] > 6,
  );
});
