import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serviceReply } from '../../support/lotteries.ts';
import { get, graphql } from '../recording.ts';

const SIMULATION = `query ($id: ID!) { simulation(id: $id) {
  status result { draws games costCents played { prizeCents } tiers { tier won } } } }`;

async function importResult(release, contest, numbers, day) {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'kermes-results-'));
  const file = join(folder.path, 'results.json');
  await writeFile(file, JSON.stringify([serviceReply(contest, numbers, { dataApuracao: day })]));
  await release.run('lottery', 'import', 'mega-sena', file);
}

export async function storeLotteries({ org, release }) {
  const { lottery: client, owner } = org;
  const lottery = 'mega-sena';
  await importResult(release, 1, [4, 8, 15, 16, 23, 42], '03/02/2026');
  const { id: walletId } = await client.write('/wallets', { name: 'Bolão da família' });
  const bet = {
    lottery,
    walletId,
    numbers: [4, 8, 15, 16, 50, 60],
    firstContest: 1,
    lastContest: 3,
  };
  const game = await client.write('/games', bet);
  const run = await client.write('/generator/runs', { lottery, count: 2 });
  await client.write(`/generator/runs/${run.id}/games`, { walletId });
  const uploadId = await org.upload('numbers\n1 2 3 4 5 99\n1 2 3');
  const failedImport = await client.write(`/wallets/${walletId}/imports`, { uploadId, lottery });
  const project = await client.write('/lab/projects', { name: 'Teste', lottery, walletId });
  await importResult(release, 2, [4, 8, 15, 16, 50, 59], '05/02/2026');
  await client.write(`/wallets/${walletId}/reports`);

  let simulation, report;

  async function withoutWorker() {
    await importResult(release, 3, [1, 8, 15, 16, 50, 60], '07/02/2026');
    simulation = await client.write(`/lab/projects/${project.id}/simulations`, {
      kind: 'backtest',
    });
    report = await client.write(`/wallets/${walletId}/reports`);
  }

  async function ask(exchanges) {
    const paths = {
      wallets: '/wallets',
      games: '/games',
      "a game's checks": `/games/${game.id}/checks`,
      'official results': `/lotteries/${lottery}/draws`,
      'generated games': `/generator/runs/${run.id}`,
      'a failed import of games': `/imports/${failedImport.id}`,
      'lab projects': '/lab/projects',
    };
    for (const [name, path] of Object.entries(paths)) {
      exchanges.read(name, get(client, `/api/v1${path}`));
    }
    exchanges.outcome('a queued simulation', graphql(owner, SIMULATION, { id: simulation.id }));
    const status = 'query ($id: ID!) { walletReport(id: $id) { status } }';
    exchanges.outcome('a queued report', graphql(owner, status, { id: report.id }));
    const announced = '{ lotteryAnnouncements { nodes { number checked winning amountCents } } }';
    exchanges.outcome('a queued announcement', graphql(owner, announced));
  }

  return { withoutWorker, ask };
}
