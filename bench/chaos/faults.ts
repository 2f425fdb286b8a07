import assert from 'node:assert/strict';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { runPostgres } from '../../src/cli/cluster/postgres-programs.ts';
import { queryOnce } from '../../src/cli/cluster/query-once.ts';
import { present } from '../../src/kernel/collections.ts';
import { get, bearer } from '../support/requests.ts';
import { Site } from './site.ts';

type Fault = (site: Site, which: number, clusterFolder: string) => Promise<string | void>;

function killing(role: 'api' | 'worker'): Fault {
  return async ({ processes, stage }, which) => {
    await present(processes[role][which]).stop('SIGKILL');
    processes[role][which] = await stage.startKermes(role);
  };
}

export function stopPostgres(clusterFolder: string): Promise<void> {
  return runPostgres('pg_ctl', ['stop', '-D', join(clusterFolder, 'postgres'), '-m', 'immediate']);
}

const crashPostgres: Fault = async (site, _which, folder) => {
  site.databaseEra++;
  await stopPostgres(folder);
  const started = performance.now();
  const answer = await site.send(get('/v1/orders', bearer(site.stage.apiKey)));
  const elapsed = Math.round(performance.now() - started);
  await sleep(1000);
  await runPostgres('pg_ctl', [
    'start',
    '-D',
    join(folder, 'postgres'),
    '-l',
    join(folder, 'postgres.log'),
  ]);
  site.databaseEra++;
  assert.deepEqual([answer?.status, answer?.body.error?.code], [503, 'service_unavailable']);
  return `503 after ${elapsed} ms`;
};

async function cutConnections(site: Site): Promise<void> {
  await site.cutClientConnections();
  await queryOnce(
    site.stage.databaseUrl,
    `select pg_terminate_backend(pid) from pg_stat_activity where application_name like 'kermes%'`,
  );
}

async function failReceiver(site: Site): Promise<void> {
  for (const isFailing of [true, false, true]) {
    site.receiverIsFailing = isFailing;
    await sleep(700);
  }
  site.receiverIsFailing = false;
}

export const FAULTS: Record<string, Fault> = {
  'kill an API process': killing('api'),
  'kill a worker': killing('worker'),
  'crash PostgreSQL': crashPostgres,
  'cut every connection': cutConnections,
  'make the receiver flap': failReceiver,
};
