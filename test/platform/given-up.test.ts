import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PgBoss } from 'pg-boss';
import { createResultUpload } from '../../src/products/lotteries/results/upload-results.ts';
import { bootKermes } from '../support/kermes.ts';
import { ended } from '../support/lotteries.ts';
import { eventually } from '../support/waiting.ts';

const INTERRUPTED = /^The server was interrupted/;

test('work whose worker died at its last try ends with a cause', async () => {
  const kermes = await bootKermes();
  const org = await kermes.newOrganization();
  const api = org.lottery;
  const sales = await org.startImport(org.raffleId, 'numbers,name,phone\n1,Ana,9811234567');
  const { id: walletId } = await api.write('/wallets', { name: 'Wallet' });
  await api.write('/games', {
    lottery: 'mega-sena',
    numbers: [1, 2, 3, 4, 5, 6],
    firstContest: 1,
    walletId,
  });
  const report = await api.write(`/wallets/${walletId}/reports`);
  const project = await api.write('/lab/projects', { name: 'Lab', lottery: 'mega-sena', walletId });
  const simulation = await api.write(`/lab/projects/${project.id}/simulations`, {
    kind: 'monte_carlo',
    draws: 1000,
  });
  const results = await createResultUpload(kermes.operator, 'quina', false);
  await fetch(results.url, { method: 'PUT', body: '[]' });

  const died = await kermes.sql(`
    update pgboss.job set state = 'active', retry_count = retry_limit, started_on = now() - interval '1 day'
    where dead_letter is not null returning name`);
  assert.equal(died.length, 4);
  const supervisor = new PgBoss({
    connectionString: kermes.settings.DATABASE_URL,
    schedule: false,
  });
  await supervisor.start();
  await supervisor.supervise();
  await supervisor.stop();
  await bootKermes({ role: 'all', env: kermes.settings });

  for (const path of [`/reports/${report.id}`, `/lab/simulations/${simulation.id}`]) {
    const { status, error } = await ended(api, path);
    assert.equal(status, 'failed');
    assert.match(error, INTERRUPTED);
  }
  const { problems } = await eventually(async () => {
    const run = await org.owner.run(
      'query ($id: ID!) { salesImport(id: $id) { status problems { message } } }',
      sales,
    );
    return run.status === 'FAILED' && run;
  });
  assert.match(problems[0].message, INTERRUPTED);
  const load = await eventually(async () => {
    const [row] = await kermes.sql(
      "select * from lottery_result_imports where status <> 'running'",
    );
    return row;
  });
  assert.deepEqual([load.problems[0].problem.code, load.content], ['platform.interrupted', null]);
});
