import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { spawnKermes } from '../../support/processes.ts';
import { eventually } from '../../support/waiting.ts';

const execute = promisify(execFile);

/** Headings, psql's own commands, and a setting that PostgreSQL 15 and 16 lack. */
const NOT_PORTABLE = /^--\n-- .*\n--\n+|^\\(un)?restrict .*\n|^SET transaction_timeout.*\n/gm;

const UNFINISHED_WORK = `
  select from pgboss.job where state < 'completed' and name not in (select name from pgboss.schedule)
  union all select from webhook_deliveries where status in ('pending', 'delivering')`;

/** A built checkout of a release, run through its command line. */
export class Release {
  secret = randomUUID();
  #server;

  constructor(checkout, databaseUrl, env) {
    this.entry = join(checkout, 'dist/src/cli/main.js');
    this.env = {
      ...env,
      DATABASE_URL: databaseUrl,
      KERMES_SECRET: this.secret,
      KERMES_WEBHOOK_ALLOW: '127.0.0.0/8',
    };
  }

  async run(...args) {
    return (await execute(process.execPath, [this.entry, ...args], { env: this.env })).stdout;
  }

  /** Replaces the running server with one of this role, at the same address. */
  async serve(role) {
    await this.#server?.stop();
    this.#server = spawnKermes(['serve', '--role', role], this.env, this.entry);
    const [, url] = await this.#server.printed(/listening on (\S+)/);
    this.env.PORT = new URL(url).port;
    return url;
  }

  async finishWork() {
    const client = new pg.Client(this.env.DATABASE_URL);
    await client.connect();
    try {
      await eventually(async () => (await client.query(UNFINISHED_WORK)).rowCount === 0);
    } finally {
      await client.end();
    }
  }

  /** Plain SQL, which any client can load. */
  async dump() {
    const options = ['--no-owner', '--no-privileges', '--rows-per-insert=1000'];
    const { stdout } = await execute('pg_dump', [...options, this.env.DATABASE_URL], {
      maxBuffer: Infinity,
    });
    return stdout.replaceAll(NOT_PORTABLE, '');
  }

  async [Symbol.asyncDispose]() {
    await this.#server?.stop();
  }
}
