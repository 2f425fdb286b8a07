import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range, sum } from '../../../src/kernel/collections.ts';
import { assertError } from '../../support/client.ts';
import { bootKermes } from '../../support/kermes.ts';
import { ended, loadResults, madeUpReplies, serviceReply } from '../../support/lotteries.ts';
import { assertWebhookDocumented } from '../../support/openapi.ts';
import { eventually, times } from '../../support/waiting.ts';
import { subscribe } from '../../support/webhooks.ts';

const kermes = await bootKermes({ role: 'all' });
const org = await kermes.newOrganization();
const api = org.lottery;
const hook = await subscribe(kermes, org, { product: 'LOTTERIES' });
const replies = madeUpReplies(300);
replies[0] = serviceReply(1, [1, 2, 3, 4, 5, 6]);
await loadResults(kermes, 'mega-sena', replies);

async function eventOf(type, id) {
  const { body } = await eventually(() =>
    hook.receiver.requests.find(
      (request) => request.body.type === type && request.raw.includes(id),
    ),
  );
  assertWebhookDocumented(body);
  return body.data;
}

async function importGames(walletId, lottery, text, dryRun = false) {
  const { id: uploadId, url } = await api.write('/uploads');
  await fetch(url, { method: 'PUT', body: text });
  const { id } = await api.write(`/wallets/${walletId}/imports`, { uploadId, lottery, dryRun });
  return ended(api, `/imports/${id}`);
}

async function simulate(project, body) {
  const { id } = await api.write(`/lab/projects/${project.id}/simulations`, body);
  return ended(api, `/lab/simulations/${id}`);
}

test('a game is checked against its rules, changed in part, moved and deleted', async () => {
  const problems = (body) => api.invalid('/games', { lottery: 'mega-sena', ...body });
  assert.deepEqual(await problems({ numbers: [1, 2, 3] }), {
    numbers: 'must have 6 to 20 numbers, not 3',
  });
  assert.deepEqual(await problems({ numbers: range(1, 6), month: 1 }), {
    month: 'is not part of Mega-Sena',
  });
  assert.deepEqual(await problems({ lottery: 'mais-milionaria', numbers: range(1, 6) }), {
    clovers: 'is required',
  });
  assert.ok(
    (await problems({ lottery: 'timemania', numbers: range(1, 10), team: 'Botafogo' })).team,
  );
  assert.ok(
    (await problems({ lottery: 'super-sete', columns: [[1, 2, 3], [1], [1], [1], [1], [1], [1]] }))
      .columns,
  );

  const game = await api.write('/games', {
    lottery: 'mega-sena',
    numbers: [9, 1, 2, 3, 4, 5, 6],
    label: 'Mine',
  });
  assert.deepEqual([game.numbers.at(-1), game.priceCents, game.firstContest], [9, 4200, 301]);
  const wallet = await api.write('/wallets', { name: 'Other' });
  const moved = await api.write(
    `/games/${game.id}`,
    { walletId: wallet.id, lastContest: 310 },
    'PATCH',
  );
  assert.deepEqual(moved, { ...game, walletId: wallet.id, lastContest: 310 });
  assert.deepEqual(
    (await api.read('/wallets')).map(({ gameCount }) => gameCount),
    [1, 0],
  );

  await api.request('DELETE', `/games/${game.id}`);
  assert.equal((await api.get(`/games?walletId=${wallet.id}`)).body.pagination.total, 0);
});

test("a larger bet wins every prize that it holds, at that contest's amounts", async () => {
  const check = await api.write('/checks', {
    lottery: 'mega-sena',
    numbers: range(1, 8),
    contest: 1,
  });
  assert.deepEqual(check.prizes, [
    { tier: '6', count: 1, amountCents: 100_000_000 },
    { tier: '5', count: 12, amountCents: 12 * 3_000_010 },
    { tier: '4', count: 15, amountCents: 15 * 103_935 },
  ]);
  const unknown = await api.request('POST', '/checks', {
    body: { lottery: 'mega-sena', numbers: range(1, 6), contest: 999 },
  });
  assertError(unknown, 404, 'not_found');
});

test('games are imported all or not at all, however their numbers are laid out', async () => {
  const { id } = await api.write('/wallets', { name: 'Imported' });
  const bad = await importGames(id, 'mega-sena', 'Dezenas\n1 2 3 4 5 6\n1 2 3 4 5 61\n1 2 três');
  assert.deepEqual(
    bad.problems.map(({ row }) => row),
    [3, 4],
  );
  const together =
    'Meu bolão\n\nNome;Dezenas;Concurso\n=A1;06-05-04-03-02-01;1\nB;10, 20, 30, 40, 50 e 60;\n';
  assert.equal((await importGames(id, 'mega-sena', together, true)).gameCount, 2);
  assert.equal((await api.read(`/wallets/${id}`)).gameCount, 0);

  const run = await importGames(id, 'mega-sena', together);
  assert.equal((await eventOf('import.completed', run.id)).imported, 2);
  await importGames(
    id,
    'mais-milionaria',
    'D1,D2,D3,D4,D5,D6,D7,Trevo 1,Trevo 2\n1,2,3,4,5,6,,2,1',
  );
  await importGames(id, 'super-sete', 'colunas\n0 1|0|0|9|9|9|9');
  const [sete, milionaria] = await api.read(`/games?walletId=${id}`);
  assert.deepEqual(
    [sete.columns[0], milionaria.numbers, milionaria.clovers],
    [[0, 1], range(1, 6), [1, 2]],
  );

  const { id: reportId } = await api.write(`/wallets/${id}/reports`);
  await eventOf('report.ready', reportId);
  const csv = await (await fetch((await api.read(`/reports/${reportId}`)).downloadUrl)).text();
  assert.match(csv, /,mega-sena,'=A1,.*,1,1,1,6\.00,1,0,1000000\.00,999994\.00\r\n/);
  assert.equal(csv.trim().split('\n').length, 5);
});

test('a report and a back-test take in every game of a large wallet', async () => {
  const { id } = await api.write('/wallets', { name: 'Large' });
  const late = range(1, 1999).map(() => '1 2 3 4 5 6,300');
  await importGames(id, 'mega-sena', ['numbers,contest', ...late].join('\n'));
  await importGames(id, 'mega-sena', 'numbers,contest\n1 2 3 4 5 6,1');

  const { id: reportId } = await api.write(`/wallets/${id}/reports`);
  await eventOf('report.ready', reportId);
  const csv = await (await fetch((await api.read(`/reports/${reportId}`)).downloadUrl)).text();
  const lines = csv.trim().split('\r\n');
  assert.equal(new Set(lines).size, 2001);
  assert.match(lines.at(-1), /,1000000\.00,999994\.00$/);

  const project = await api.write('/lab/projects', {
    name: 'Large',
    lottery: 'mega-sena',
    walletId: id,
  });
  const { result } = await simulate(project, { toContest: 1 });
  assert.deepEqual([result.games, result.tiers[0].won], [2000, 2000]);
});

test("a back-test agrees with the games' checks, and stands beside random play", async () => {
  const wallet = await api.write('/wallets', { name: 'Lab' });
  const game = await api.write('/games', {
    lottery: 'mega-sena',
    numbers: range(1, 18),
    firstContest: 1,
    walletId: wallet.id,
  });
  const checks = (
    await times(3, (page) => api.read(`/games/${game.id}/checks?pageSize=100&page=${page + 1}`))
  ).flat();

  const project = await api.write('/lab/projects', {
    name: 'Mine',
    lottery: 'mega-sena',
    walletId: wallet.id,
  });
  const { id, result } = await simulate(project, { seed: 'a' });
  assert.equal(result.played.prizeCents, sum(checks.map(({ amountCents }) => amountCents)));
  assert.equal(result.costCents, 300 * game.priceCents);
  assert.deepEqual(result.balance.at(-1), {
    at: 300,
    netCents: result.played.netCents,
    randomNetCents: result.random.netCents,
  });
  assert.notEqual(result.random.prizeCents, result.played.prizeCents);
  assert.equal((await eventOf('simulation.completed', id)).projectId, project.id);
  assert.deepEqual((await simulate(project, { seed: 'a' })).result, result);
});

test('Monte Carlo lands near the exact odds, for constrained and random games alike', async () => {
  const project = await api.write('/lab/projects', {
    name: 'Odd',
    lottery: 'timemania',
    gameCount: 200,
    seed: 's',
    recipe: { maxEven: 2, team: 'ALFA/SP' },
  });
  const { result } = await simulate(project, { kind: 'monte_carlo', draws: 20_000, seed: 's' });
  for (const { tier, won, wonAtRandom, expected } of result.tiers.slice(-3)) {
    for (const count of [won, wonAtRandom])
      assert.ok(Math.abs(count / expected - 1) < 0.2, `${tier}: ${count} for ${expected}`);
  }
  assert.ok(
    (await api.invalid('/lab/projects', { name: 'No', lottery: 'quina', recipe: { maxSum: 5 } }))
      .constraints,
  );
});

test('a simulation shows its progress, and can be cancelled while it runs', async () => {
  const project = await api.write('/lab/projects', {
    name: 'Long',
    lottery: 'lotomania',
    gameCount: 5000,
  });
  const { id } = await api.write(`/lab/projects/${project.id}/simulations`, {
    kind: 'monte_carlo',
    draws: 1_000_000,
  });
  await eventually(async () => (await api.read(`/lab/simulations/${id}`)).progress > 0);
  assert.equal((await api.write(`/lab/simulations/${id}/cancel`)).status, 'cancelled');

  const active = "select 1 from pgboss.job where name = 'run-simulation' and state = 'active'";
  await eventually(async () => (await kermes.sql(active)).length === 0);
  const { status, result, progress } = await api.read(`/lab/simulations/${id}`);
  assert.deepEqual([status, result, progress < 1], ['cancelled', null, true]);
});
