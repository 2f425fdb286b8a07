import type { MigrationObject } from '@mikro-orm/core';
import { Migrator } from '@mikro-orm/migrations';
import { MikroORM } from '@mikro-orm/postgresql';
import type pg from 'pg';
import { SetupError } from '../errors.ts';
import type { EntityClass } from './database.ts';
import { dialectOver } from './driver.ts';

const OLDEST_POSTGRESQL = 15;
const START_UP_LOCK = 0x6b65726d; // "kerm"

export interface Model {
  entities: EntityClass[];
  migrations: MigrationObject[];
}

export async function createOrm(pool: pg.Pool, { entities, migrations }: Model): Promise<MikroORM> {
  return MikroORM.init({
    dbName: await checkServer(pool),
    driverOptions: dialectOver(pool),
    disableIdentityMap: true,
    entities,
    extensions: [Migrator],
    ensureDatabase: false,
    migrations: { migrationsList: migrations, snapshot: false, silent: true },
    schemaGenerator: { ignoreSchema: ['pgboss'], ignoreRoutines: true, ignoreTriggers: true },
  });
}

/** Returns the database's name. */
async function checkServer(pool: pg.Pool): Promise<string> {
  const { rows } = await pool
    .query<{ name: string; major: number; encoding: string }>(
      `select current_database() as name,
              current_setting('server_version_num')::int / 10000 as major,
              current_setting('server_encoding') as encoding`,
    )
    .catch((error: Error) => {
      throw new SetupError(`Cannot connect to PostgreSQL: ${error.message || String(error)}`);
    });
  const [server] = rows;
  if (!server || server.major < OLDEST_POSTGRESQL) {
    throw new SetupError(`Kermes needs PostgreSQL ${OLDEST_POSTGRESQL} or later.`);
  }
  if (server.encoding === 'UTF8' || server.encoding === 'SQL_ASCII') return server.name;
  throw new SetupError(`The database's encoding is ${server.encoding}; Kermes needs UTF8.`);
}

/** Processes that start together take turns, and the later ones find nothing left to do. */
export async function withStartUpLock<Result>(
  pool: pg.Pool,
  work: () => Promise<Result>,
): Promise<Result> {
  const client = await pool.connect();
  try {
    await client.query('select pg_advisory_lock($1)', [START_UP_LOCK]);
    return await work();
  } finally {
    client.release(true); // Closing the connection frees the lock.
  }
}

export async function migrate(orm: MikroORM, known: MigrationObject[]): Promise<void> {
  const executed = await orm.migrator.getExecuted();
  const unknown = executed.find(({ name }) => !known.some((migration) => migration.name === name));
  if (unknown) {
    throw new SetupError(
      `A newer Kermes has migrated this database (${unknown.name}). Upgrade before starting.`,
    );
  }
  await orm.migrator.up();
}
