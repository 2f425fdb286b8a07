import { existsSync } from 'node:fs';
import { chmod, mkdir, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import lockfile from 'proper-lockfile';
import { SetupError } from '../../kernel/errors.ts';
import { runPostgres } from './postgres-programs.ts';

const USER = 'kermes';
/** A socket's whole path has to fit in about 100 bytes. */
const MAX_SOCKET_FOLDER_BYTES = 85;
const IN_USE_LOCK = 0x6b636c75; // "kclu"

export interface Cluster {
  /** The URL of one of its databases. */
  url(database?: string): string;
  /** Stops the cluster, unless another process still uses it. */
  [Symbol.asyncDispose](): Promise<void>;
}

/**
 * Joins the durable PostgreSQL cluster in the data folder, creating, starting or recovering it as
 * needed. It listens only on a socket, in a folder that only this user can open.
 */
export async function usePrivateCluster(
  dataDir: string,
  settings: string[] = [],
): Promise<Cluster> {
  const home = resolve(dataDir);
  const data = join(home, 'postgres');
  await mkdir(home, { recursive: true, mode: 0o700 });

  const { socketFolder, holder } = await takingTurns(home, async () => {
    if (!existsSync(data)) await initialize(data);
    return (await adopt(data)) ?? start(home, data, settings);
  });

  return {
    url: (database) => urlOf(socketFolder, database),
    [Symbol.asyncDispose]: () =>
      takingTurns(home, async () => {
        const isLast = await isOnlyUser(holder);
        await holder.end();
        if (!isLast) return;
        await runPostgres('pg_ctl', ['stop', '-D', data, '-m', 'fast']);
        await rm(socketFolder, { recursive: true, force: true });
      }),
  };
}

interface Joined {
  socketFolder: string;
  /** Holds a shared lock for as long as this process uses the cluster. */
  holder: pg.Client;
}

function urlOf(socketFolder: string, database = 'postgres'): string {
  return `postgresql://${USER}@localhost:5432/${database}?host=${encodeURIComponent(socketFolder)}`;
}

async function takingTurns<Result>(home: string, work: () => Promise<Result>): Promise<Result> {
  const retries = { retries: 1200, factor: 1, minTimeout: 100 };
  await using held = new AsyncDisposableStack();
  held.defer(await lockfile.lock(home, { lockfilePath: join(home, 'cluster.lock'), retries }));
  return await work();
}

/** Built aside and then renamed, so that an interrupted run leaves no half-made cluster. */
async function initialize(data: string): Promise<void> {
  const draft = `${data}.new`;
  await rm(draft, { recursive: true, force: true });
  await runPostgres('initdb', ['-D', draft, '-U', USER, '-A', 'trust', '-E', 'UTF8', '--locale=C']);
  await rename(draft, data);
}

/** Joins a server that another process started, or that outlived a crash of Kermes. */
async function adopt(data: string): Promise<Joined | null> {
  const pidFile = await readFile(join(data, 'postmaster.pid'), 'utf8').catch(() => '');
  const socketFolder = pidFile.split('\n')[4];
  if (!socketFolder) return null;
  for (;;) {
    try {
      return await connect(socketFolder);
    } catch (error) {
      const isStartingOrStopping = (error as { code?: string }).code === '57P03';
      if (!isStartingOrStopping) return null;
      await sleep(100);
    }
  }
}

async function start(home: string, data: string, settings: string[]): Promise<Joined> {
  const socketFolder = await makeSocketFolder(home);
  const configuration = [
    "listen_addresses = ''",
    'port = 5432',
    `unix_socket_directories = '"${socketFolder.replaceAll("'", "''")}"'`,
    'shared_buffers = 256MB',
    'max_wal_size = 4GB',
    'random_page_cost = 1.1',
    // Statements and their details can hold personal data.
    'log_min_error_statement = panic',
    'log_error_verbosity = terse',
    'log_checkpoints = off',
    ...settings,
  ];
  await writeFile(join(data, 'postgresql.auto.conf'), configuration.join('\n'));

  const log = join(home, 'postgres.log');
  // Right after a crash, the old server's processes may not all be gone yet.
  for (let retries = existsSync(join(data, 'postmaster.pid')) ? 10 : 0; ; retries--) {
    try {
      await runPostgres('pg_ctl', ['start', '-D', data, '-l', log, '-t', '600']);
      return await connect(socketFolder);
    } catch (error) {
      if (retries === 0) throw new SetupError(`${(error as Error).message}\nThe log is ${log}.`);
      await sleep(1000);
    }
  }
}

async function makeSocketFolder(home: string): Promise<string> {
  const folder = join(home, 'socket');
  if (Buffer.byteLength(folder) > MAX_SOCKET_FOLDER_BYTES)
    return mkdtemp(join(tmpdir(), 'kermes-'));
  await mkdir(folder, { recursive: true });
  await chmod(folder, 0o700);
  return folder;
}

async function connect(socketFolder: string): Promise<Joined> {
  const holder = new pg.Client(urlOf(socketFolder));
  holder.on('error', () => {}); // The pool reports a lost server; this connection only holds a lock.
  await holder.connect();
  await holder.query('select pg_advisory_lock_shared($1)', [IN_USE_LOCK]);
  return { socketFolder, holder };
}

async function isOnlyUser(holder: pg.Client): Promise<boolean> {
  const result = await holder
    .query<{ alone: boolean }>('select pg_try_advisory_lock($1) as alone', [IN_USE_LOCK])
    .catch(() => null);
  return result?.rows[0]?.alone ?? false;
}
