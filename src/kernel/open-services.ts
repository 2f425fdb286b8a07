import type { MigrationObject } from '@mikro-orm/core';
import type { Catalog } from './catalog.ts';
import type { Clock } from './clock.ts';
import { systemClock } from './clock.ts';
import type { Config } from './config.ts';
import type { ResolveHost, Services } from './context.ts';
import { Database } from './database/database.ts';
import { createOrm, migrate, withStartUpLock } from './database/open-database.ts';
import { createPool } from './database/pool.ts';
import { SetupError } from './errors.ts';
import { JobQueue } from './jobs/job-queue.ts';
import { Keyring } from './keyring/keyring.ts';
import type { Logger } from './log.ts';
import { createLogger } from './log.ts';
import { resolveHost } from './resolve-host.ts';
import { openTelemetry } from './telemetry/open-telemetry.ts';

export interface ServiceOptions {
  config: Config;
  /** Whether this process will run jobs, or only write them. */
  isWorker: boolean;
  clock?: Clock;
  log?: Logger;
  resolveHost?: ResolveHost;
}

export interface OpenServices extends Services, AsyncDisposable {
  close(): Promise<void>;
}

/** Connects to PostgreSQL and brings it up to date. */
export async function openServices(
  catalog: Catalog,
  migrations: MigrationObject[],
  options: ServiceOptions,
): Promise<OpenServices> {
  const { config, isWorker, clock = systemClock, log = createLogger(config.logLevel) } = options;
  const { databaseUrl, secret } = config;
  if (!databaseUrl || !secret) {
    throw new SetupError(
      'KERMES_SECRET is required with DATABASE_URL. Make one with: openssl rand -base64 32',
    );
  }

  const telemetry = await openTelemetry(config);
  const pool = createPool(databaseUrl, log);
  const jobs = new JobQueue(databaseUrl, catalog.jobs, isWorker, log);
  const close = async (): Promise<void> => {
    await jobs.close();
    await pool.end();
    await telemetry.tracing?.close();
  };

  try {
    const orm = await createOrm(pool, { entities: catalog.entities, migrations });
    const db = Database.over(orm, pool);
    const keyring = await withStartUpLock(pool, async () => {
      await migrate(orm, migrations);
      await jobs.open();
      return Keyring.open(db, secret, config.previousSecret);
    });
    const dns = options.resolveHost ?? resolveHost;
    return {
      config,
      catalog,
      clock,
      db,
      jobs,
      keyring,
      log,
      resolveHost: dns,
      ...telemetry,
      close,
      [Symbol.asyncDispose]: close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
