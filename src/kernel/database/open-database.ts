import type { MigrationObject } from '@mikro-orm/core';
import { Migrator } from '@mikro-orm/migrations';
import { MikroORM } from '@mikro-orm/postgresql';
import { PostgresDialect } from 'kysely';
import type pg from 'pg';
import { SetupError } from '../errors.ts';
import type { Logger } from '../log.ts';
import type { EntityClass } from './database.ts';

const START_UP_LOCK = 0x6b65726d; // "kerm"

export interface Model {
  entities: EntityClass[];
  migrations: MigrationObject[];
}

/** Only migrations use this pool. `Database` sends everything else through its own. */
export function createOrm(
  pool: pg.Pool,
  dbName: string,
  { entities, migrations }: Model,
): Promise<MikroORM> {
  return MikroORM.init({
    dbName,
    driverOptions: new PostgresDialect({ pool }),
    disableIdentityMap: true,
    entities,
    extensions: [Migrator],
    ensureDatabase: false,
    migrations: { migrationsList: migrations, snapshot: false, silent: true },
    schemaGenerator: { ignoreSchema: ['pgboss'], ignoreRoutines: true, ignoreTriggers: true },
  });
}

/** Processes that start together take turns, and the later ones find nothing left to do. */
export async function withStartUpLock<Result>(
  pool: pg.Pool,
  log: Logger,
  work: () => Promise<Result>,
): Promise<Result> {
  const client = await pool.connect();
  try {
    const { rows } = await client.query<{ isTaken: boolean }>(
      'select pg_try_advisory_lock($1) as "isTaken"',
      [START_UP_LOCK],
    );
    if (!rows[0]?.isTaken) {
      log.warn(
        { holder: await holderOfStartUpLock(client) },
        'waiting for the start-up lock: another Kermes is starting, and may be migrating the database',
      );
      await client.query('select pg_advisory_lock($1)', [START_UP_LOCK]);
    }
    return await work();
  } finally {
    client.release(true); // Closing the connection frees the lock.
  }
}

async function holderOfStartUpLock(client: pg.PoolClient): Promise<object | undefined> {
  const { rows } = await client.query<object>(
    `select pid, client_addr as address, backend_start as since
     from pg_locks join pg_stat_activity using (pid)
     where locktype = 'advisory' and classid = 0 and objid = $1 and objsubid = 1 and granted
       and datname = current_database()`,
    [START_UP_LOCK],
  );
  return rows[0];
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
