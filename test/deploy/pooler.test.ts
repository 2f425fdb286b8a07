import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmod, mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { startDatabaseProxy } from '../../scripts/database-proxy.ts';
import { createDatabase, query } from '../support/database.ts';
import { bootKermes } from '../support/kermes.ts';
import { kermesCommand } from '../support/processes.ts';
import { eventually, times } from '../support/waiting.ts';

const PGBOUNCER = process.env.PGBOUNCER_PATH ?? '/usr/sbin/pgbouncer';

/** A database behind a PgBouncer of its own. */
async function behindPgBouncer(settings, template = 'migrated') {
  await using opened = new AsyncDisposableStack();
  const direct = await createDatabase(template);
  // PgBouncer may run as another user, who cannot open the cluster's socket.
  const proxy = opened.use(await startDatabaseProxy(direct.DATABASE_URL));
  const { port, username, pathname } = new URL(proxy.url);
  const { path: folder } = opened.use(await mkdtempDisposable(join(tmpdir(), 'kermes-pooler-')));
  await chmod(folder, 0o777);
  const file = join(folder, 'pgbouncer.ini');
  const lines = [
    '[databases]',
    `pooled = host=127.0.0.1 port=${port} user=${username} dbname=${pathname.slice(1)}`,
    '[pgbouncer]',
    `unix_socket_dir = ${folder}`,
    'auth_type = any',
    'default_pool_size = 30',
    ...settings,
  ];
  await writeFile(file, `${lines.join('\n')}\n`);

  const asUser = process.getuid() === 0 ? ['--user', 'nobody'] : [];
  const pooler = spawn(PGBOUNCER, [...asUser, '--quiet', file], { stdio: 'inherit' });
  await once(pooler, 'spawn');
  const exited = once(pooler, 'exit');
  opened.defer(async () => {
    pooler.kill('SIGQUIT');
    await exited;
  });
  const url = `postgresql://${username}@localhost:6432/pooled?host=${encodeURIComponent(folder)}`;
  await eventually(() => query(url, 'select').catch(() => false));
  return Object.assign(opened.move(), { direct, env: { ...direct, DATABASE_URL: url } });
}

for (const settings of [
  ['pool_mode = transaction'],
  ['pool_mode = transaction', 'server_round_robin = 1'],
  ['pool_mode = statement'],
]) {
  test(`a start is refused, and leaves nothing, with ${settings.join(' and ')}`, async () => {
    await using pooler = await behindPgBouncer(settings, 'template0');
    // Several idle sessions, as when others use it too.
    await times(4, () => query(pooler.env.DATABASE_URL, 'select pg_sleep(0.2)'));

    const { code, stderr } = await kermesCommand(['serve'], pooler.env);
    assert.equal(code, 1);
    assert.match(
      stderr,
      /^kermes: DATABASE_URL leads to a pooler .*PgBouncer.*pool_mode = session/m,
    );
    const left = await query(
      pooler.direct.DATABASE_URL,
      `select objid::text from pg_locks join pg_database on oid = database
       where locktype = 'advisory' and datname = current_database()
       union all select tablename from pg_tables where schemaname = 'public'`,
    );
    assert.deepEqual(left, []);
  });
}

test('in session mode it migrates, sells and runs jobs', async () => {
  await using pooler = await behindPgBouncer(['pool_mode = session'], 'template0');
  const kermes = await bootKermes({ role: 'all', env: pooler.env });
  const org = await kermes.newOrganization();
  await times(20, () => org.buy());
  const order = await org.reserve();
  await kermes.sql('update orders set expires_at = now() where id = $1', [order.id]);
  await eventually(async () => (await org.statusOf(order)) === 'expired');
  await kermes.stop();
});
