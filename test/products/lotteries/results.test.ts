import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as sheetJs from '@e965/xlsx';
import { range, sum } from '../../../src/kernel/collections.ts';
import { announceDraw } from '../../../src/products/lotteries/results/announce-draws.job.ts';
import { bootKermes } from '../../support/kermes.ts';
import { loadResults, madeUpReplies, serviceReply } from '../../support/lotteries.ts';
import { assertWebhookDocumented } from '../../support/openapi.ts';
import { startReceiver } from '../../support/receiver.ts';
import { times } from '../../support/waiting.ts';
import { subscribe } from '../../support/webhooks.ts';

const caixa = await startReceiver();
const kermes = await bootKermes({
  role: 'all',
  env: { KERMES_CAIXA_URL: `http://127.0.0.1:${caixa.port}` },
});
const org = await kermes.newOrganization();
const api = org.lottery;
const counts = ({ added, updated, unchanged, problems }) => [added, updated, unchanged, problems];
const forget = () => kermes.sql('truncate lottery_draws');

const TABLE = [
  [
    'Concurso',
    'Data do Sorteio',
    'Bola1',
    'Bola2',
    'Bola3',
    'Bola4',
    'Bola5',
    'Ganhadores 5 acertos',
    'Cidade / UF',
    'Rateio 5 acertos',
  ],
  [1, '02/03/1999', 41, 5, 4, 52, 30, 2, 'SP', 'R$1.234,56'],
  [2, '04/03/1999', 9, 37, 39, 41, 80, 0, '', 'R$0,00'],
];

test('a workbook, its CSV and the older HTML download give the same results', async () => {
  const workbook = sheetJs.utils.book_new(sheetJs.utils.aoa_to_sheet(TABLE), 'QUINA');
  const cells = (row, tag, more = '') =>
    row.map((cell) => `<${tag}${more}>${cell}</${tag}>`).join('');
  const oldHeader = [
    'Concurso',
    'Data Sorteio',
    ...range(1, 5).map((place) => `${place}ª Dezena`),
    'Ganhadores_Quina',
    'UF',
    'Rateio_Quina',
  ];
  const html = `<html><body><table><tr>${cells(oldHeader, 'th')}</tr>
    <tr>${cells([1, '02/03/99', 41, '05', '04', 52, 30, 2], 'td', ' rowspan="2"')}<td>RN</td><td rowspan=2>1.234,56</td></tr>
    <tr><td>SP</td></tr>
    <tr>${cells([2, '04/03/1999', '09', 37, 39, 41, 80, 0, '<table><tr><td>&nbsp</td></tr></table>', '0,00'], 'td')}</tr></table>`;
  const files = [
    sheetJs.write(workbook, { type: 'buffer', bookType: 'xlsx' }),
    `Tabela 1\n\n${TABLE.map((row) => row.join(';')).join('\r\n')}\n;;;\nFonte: Caixa`,
    Buffer.from(html, 'latin1'),
    html,
  ];
  for (const file of files) {
    await forget();
    assert.deepEqual(counts(await loadResults(kermes, 'quina', file)), [2, 0, 0, []]);
    const [second, first] = await api.read('/lotteries/quina/draws');
    assert.deepEqual([first.date, first.numbers], ['1999-03-02', [4, 5, 30, 41, 52]]);
    assert.deepEqual(
      [first.prizes, second.prizes],
      [[{ tier: '5', winners: 2, amountCents: 123_456 }], []],
    );
  }
  assert.deepEqual(counts(await loadResults(kermes, 'quina', files[0])), [0, 0, 2, []]);
  assert.match(
    (await loadResults(kermes, 'mega-sena', files[0])).problems[0].message,
    /No heading was found for: Bola6/,
  );
});

test("Caixa's headings for the month, the team and no hits are understood", async () => {
  const load = async (slug, balls, header, cells) => {
    const top = ['Concurso', 'Data Sorteio', ...balls.map((_, at) => `Bola${at + 1}`), ...header];
    const outcome = await loadResults(
      kermes,
      slug,
      `${top.join(';')}\n${[2000, '13/05/2024', ...balls, ...cells].join(';')}`,
    );
    assert.deepEqual(outcome.problems, []);
    return api.read(`/lotteries/${slug}/draws/latest`);
  };
  const month = await load(
    'dia-de-sorte',
    range(1, 7),
    ['Mês da Sorte', 'Ganhadores mês da sorte', 'Rateio mês da sorte'],
    ['Março', '1.200', 'R$2,50'],
  );
  assert.deepEqual(
    [month.month, month.prizes],
    [3, [{ tier: 'month', winners: 1200, amountCents: 250 }]],
  );
  const team = await load(
    'timemania',
    range(1, 7),
    ['Time Coração', 'Rateio Time Coração'],
    ['SÃO ALFA     /SP', 'R$8,50'],
  );
  assert.deepEqual([team.team, team.prizes[0].tier], ['SÃO ALFA/SP', 'team']);
  const none = await load(
    'lotomania',
    range(0, 19),
    ['Ganhadores Nenhum Número', 'Rateio Nenhum Número'],
    [1, 'R$9,00'],
  );
  assert.deepEqual([none.numbers[0], none.prizes[0].tier], [0, '0']);
});

test('a bad row is reported by its number, and a conflict is kept out unless it is to replace', async () => {
  await forget();
  const csv = (rows) => ['concurso,data,d1,d2,d3,d4,d5', ...rows].join('\n');
  const good = range(1, 4).map((number) => `${number},2020-01-0${number},1,2,3,4,5`);
  const first = await loadResults(
    kermes,
    'quina',
    csv([...good, '5,2020-01-05,1,2,3,4,81', '6,2020-01-06,1,2,3,4,4', '7,2999-01-01,1,2,3,4,5']),
  );
  assert.deepEqual(counts(first), [
    4,
    0,
    0,
    [
      { row: 6, column: 'numbers', message: 'must be from 1 to 80, not 81' },
      { row: 7, column: 'numbers', message: 'must not repeat 4' },
      { row: 8, column: 'date', message: 'is in the future' },
    ],
  ]);

  const other = csv(['1,2020-01-01,1,2,3,4,6']);
  assert.match(
    (await loadResults(kermes, 'quina', other)).problems[0].message,
    /stored with numbers 1 2 3 4 5, and was kept/,
  );
  assert.equal((await api.read('/lotteries/quina/draws/1')).numbers.at(-1), 5);
  assert.deepEqual(counts(await loadResults(kermes, 'quina', other, true)), [0, 1, 0, []]);
  assert.equal((await api.read('/lotteries/quina/draws/1')).revision, 2);
});

test('history is loaded in silence; a new result is announced once, with the games checked', async () => {
  const hook = await subscribe(kermes, org, { product: 'LOTTERIES' });
  await loadResults(kermes, 'mega-sena', madeUpReplies(50));
  const play = (numbers, more) => api.write('/games', { lottery: 'mega-sena', numbers, ...more });
  const winner = await play([1, 2, 3, 4, 5, 50, 51, 52]);
  await play([21, 22, 23, 24, 25, 26]);
  await play([1, 2, 3, 4, 5, 6], { firstContest: 1, lastContest: 50 });

  const news = [serviceReply(51, [6, 5, 4, 3, 2, 1])];
  await times(2, () => loadResults(kermes, 'mega-sena', news));
  const bodies = (await hook.receiver.received(2))
    .map(({ body }) => body)
    .toSorted((a, b) => a.type.localeCompare(b.type));
  bodies.forEach(assertWebhookDocumented);
  assert.deepEqual([bodies[0].data.number, bodies[0].data.numbers], [51, range(1, 6)]);
  const amountCents = 3 * 3_000_010 + 15 * 103_935;
  assert.deepEqual(bodies[1].data, {
    lottery: 'mega-sena',
    number: 51,
    checked: 2,
    winning: 1,
    amountCents,
    winningGameIds: [winner.id],
  });

  await announceDraw.run(kermes.operator, [{ tenantId: org.id, lottery: 'mega-sena', number: 51 }]);
  assert.equal((await hook.deliveries()).length, 2);
  const [check, ...older] = await api.read(`/games/${winner.id}/checks`);
  assert.deepEqual([check.contest, check.hits, check.amountCents, older], [51, 5, amountCents, []]);

  await loadResults(kermes, 'mega-sena', [serviceReply(51, [11, 12, 13, 4, 5, 6])], true);
  const corrections = (await hook.receiver.received(4)).slice(2).map(({ body }) => body.data);
  assert.ok(
    corrections.some(({ revision }) => revision === 2) &&
      corrections.some(({ winning }) => winning === 0),
  );
});

test('the sync is off by default, fills gaps in order, and distrusts an answer about another contest', async () => {
  await kermes.runJob('sync-lottery-results');
  assert.equal(caixa.requests.length, 0);

  let isBroken = true;
  caixa.respond = (response, { path }) => {
    const [, game, number] = path.split('/');
    if (game !== 'megasena' || (number === '54' && isBroken)) return response.writeHead(500).end();
    const contest = ['52', '54'].includes(number) ? Number(number) : 55;
    response.end(JSON.stringify(serviceReply(contest, range(contest - 10, contest - 5))));
  };
  kermes.services.config.syncsLotteries = true;
  const stored = async () => {
    await kermes.runJob('sync-lottery-results');
    return (await api.read('/lotteries/mega-sena/draws?from=52')).map(({ number }) => number);
  };
  assert.deepEqual(await stored(), [52]);
  isBroken = false;
  assert.deepEqual(await stored(), [55, 54, 52]);
  kermes.services.config.syncsLotteries = false;
});

test('statistics count a window, beside what chance gives', async () => {
  await forget();
  const drawn = [
    [1, 2, 3, 4, 5, 6],
    [1, 2, 10, 20, 30, 40],
    [2, 10, 51, 53, 55, 57],
  ];
  await loadResults(
    kermes,
    'mega-sena',
    drawn.map((numbers, index) => serviceReply(index + 1, numbers)),
  );
  const stats = await api.read('/stats/mega-sena');
  const seen = (buckets) =>
    buckets.filter(({ count }) => count > 0).map(({ from, count }) => [from, count]);
  assert.deepEqual(stats.frequency[2], {
    number: 3,
    column: null,
    count: 1,
    expected: 0.3,
    delay: 2,
    longestDelay: 2,
  });
  assert.deepEqual(
    stats.pairs.slice(0, 2).map(({ numbers }) => numbers),
    [
      [1, 2],
      [2, 10],
    ],
  );
  assert.deepEqual(
    [seen(stats.parity), seen(stats.repeats)],
    [
      [
        [2, 1],
        [3, 1],
        [5, 1],
      ],
      [[2, 2]],
    ],
  );
  assert.ok(Math.abs(sum(stats.sums.map(({ expected }) => expected)) - 3) < 1e-9);
  assert.deepEqual([stats.sums[0].from, stats.sums.at(-1).to, stats.chanceTest], [21, 345, null]);
  const { firstContest, lastContest } = await api.read('/public/stats/mega-sena?to=2&last=1');
  assert.deepEqual([firstContest, lastContest], [2, 2]);
});

// Caixa's own files are not ours to commit. CAIXA_FILES names a folder that has them.
const folder = process.env.CAIXA_FILES;
test("Caixa's own files load", { skip: !folder || !existsSync(folder) }, async () => {
  await forget();
  const files = [
    ['mega-sena', 'megasena.xlsx', 2954],
    ['mega-sena', 'megasena_semicolon_utf8.csv', 0],
    ['mega-sena', 'megasena_service_2955_3046.json', 92],
    ['lotofacil', 'lotofacil.xlsx', 3574],
    ['dupla-sena', 'duplasena.xlsx', 2905],
    ['dupla-sena', 'caixa_service_samples.json', 1],
    ['mais-milionaria', 'maismilionaria.xlsx', 315],
    ['super-sete', 'supersete.xlsx', 791],
    ['federal', 'federal_history.json', 6075],
  ];
  for (const [slug, name, count] of files) {
    const { added, problems } = await loadResults(kermes, slug, readFileSync(`${folder}/${name}`));
    assert.deepEqual([added, problems], [count, []], name);
  }
  const { frequency } = await api.read('/stats/mega-sena?to=2954');
  assert.deepEqual([frequency[9].count, frequency[25].count], [345, 243]);
});
