import assert from 'node:assert/strict';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { runPostgres } from '../../src/cli/cluster/postgres-programs.ts';
import { queryOnce } from '../../src/cli/cluster/query-once.ts';
import { SECOND } from '../../src/kernel/clock.ts';
import { present, range } from '../../src/kernel/collections.ts';
import { createDemo } from '../../src/platform/demo/create-demo.ts';
import { keepBusy, keepPace } from '../suites/neighbours/traffic.ts';
import { bearer, get, graphql } from '../support/requests.ts';
import { unseenDocument } from '../support/unseen-documents.ts';
import { Site } from './site.ts';

type Fault = (site: Site, which: number, clusterFolder: string) => Promise<string | void>;

function killing(role: 'api' | 'worker'): Fault {
  return async (site, which) => {
    const { processes } = site;
    await present(processes[role][which]).stop('SIGKILL');
    processes[role][which] = await site.start(role);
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

/** Requests begin all through the first seconds, so some meet open connections and some none. */
async function silencePostgres(site: Site): Promise<string> {
  const probe = async (turn: number): Promise<number> => {
    await sleep(turn * 500);
    const started = performance.now();
    const answer = await Promise.race([
      site.send(get('/v1/orders', bearer(site.stage.apiKey))),
      sleep(5 * SECOND, null),
    ]);
    const got = [answer?.status, answer?.body.error?.code];
    assert.deepEqual(got, [503, 'service_unavailable'], 'A silent database gives 503 within 5 s.');
    return performance.now() - started;
  };
  site.network.silence();
  const waits = await Promise.all(range(0, 7).map(probe)).finally(() => site.network.resume());
  return `503 after ${Math.round(Math.max(...waits))} ms at worst`;
}

/** It only reads, as the invariants account for every order and event in the database. */
async function addNoisyTenant(site: Site): Promise<string> {
  const noisy = bearer((await createDemo(site.stage.ctx.services)).api_key);
  const until = AbortSignal.timeout(3 * SECOND);
  const statuses: (number | undefined)[] = [];
  await Promise.all([
    keepBusy({ clients: 100, everyMs: 0 }, until, () => site.send(get('/v1/sales', noisy))),
    keepBusy({ clients: 20, everyMs: 0 }, until, () =>
      site.send(graphql(unseenDocument(), {}, noisy)),
    ),
    // A fault just before this one may still be passing, so only the later answers count.
    sleep(2 * SECOND).then(() =>
      keepPace(50, AbortSignal.timeout(SECOND), async () => {
        statuses.push((await site.send(get('/v1/orders', bearer(site.stage.apiKey))))?.status);
      }),
    ),
  ]);
  assert.deepEqual(new Set(statuses), new Set([200]), "A noisy tenant fails no other's reads.");
  return `${statuses.length} reads of another tenant, none failed`;
}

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
  'silence PostgreSQL': silencePostgres,
  'add a noisy tenant': addNoisyTenant,
  'cut every connection': cutConnections,
  'make the receiver flap': failReceiver,
};
