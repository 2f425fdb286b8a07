import pg from 'pg';
import { SECOND } from '../clock.ts';
import { SetupError } from '../errors.ts';

const OLDEST_POSTGRESQL = 15;
const ANSWER_TIMEOUT = 10 * SECOND;
/** One is enough for a pooler that nobody else is using. The rest outlast its other clients. */
const SESSION_ROUNDS = 5;

/** Refuses a server that Kermes cannot work with, and leaves nothing on it. Returns the database's name. */
export async function checkServer(connectionString: string): Promise<string> {
  await using opened = new AsyncDisposableStack();
  const connect = async (): Promise<pg.Client> => {
    const client = new pg.Client({
      connectionString,
      application_name: 'kermes-start-up',
      connectionTimeoutMillis: ANSWER_TIMEOUT,
      query_timeout: ANSWER_TIMEOUT,
    });
    client.on('error', () => {}); // Its next query fails too.
    await client.connect();
    return opened.adopt(client, () => client.end());
  };

  try {
    const first = await connect();
    const name = await checkVersionAndEncoding(first);
    if (await haveOwnSessions(first, await connect())) return name;
  } catch (error) {
    if (error instanceof SetupError || !(error instanceof Error)) throw error;
    throw new SetupError(`Cannot connect to PostgreSQL: ${error.message || String(error)}`);
  }
  throw new SetupError(
    'DATABASE_URL leads to a pooler in transaction or statement mode, such as PgBouncer, and ' +
      'Kermes needs each connection to keep its session. Use the direct address of PostgreSQL, ' +
      'or set pool_mode = session.',
  );
}

async function checkVersionAndEncoding(client: pg.Client): Promise<string> {
  const { rows } = await client.query<{ name: string; major: number; encoding: string }>(
    `select current_database() as name,
            current_setting('server_version_num')::int / 10000 as major,
            current_setting('server_encoding') as encoding`,
  );
  const [server] = rows;
  if (!server || server.major < OLDEST_POSTGRESQL) {
    throw new SetupError(`Kermes needs PostgreSQL ${OLDEST_POSTGRESQL} or later.`);
  }
  if (server.encoding === 'UTF8' || server.encoding === 'SQL_ASCII') return server.name;
  throw new SetupError(`The database's encoding is ${server.encoding}; Kermes needs UTF8.`);
}

/**
 * A pooler that hands out the session used last gives both clients the same one. A pooler that
 * goes round its sessions gives one client two, when it asks twice in a row.
 */
async function haveOwnSessions(first: pg.Client, second: pg.Client): Promise<boolean> {
  const ofFirst = await sessionOf(first);
  const ofSecond = await sessionOf(second);
  if (ofFirst === ofSecond) return false;
  for (let round = 0; round < SESSION_ROUNDS; round++) {
    for (const client of [first, first, second]) {
      if ((await sessionOf(client)) !== (client === first ? ofFirst : ofSecond)) return false;
    }
  }
  return true;
}

async function sessionOf(client: pg.Client): Promise<number | undefined> {
  const { rows } = await client.query<{ pid: number }>('select pg_backend_pid() as pid');
  return rows[0]?.pid;
}
