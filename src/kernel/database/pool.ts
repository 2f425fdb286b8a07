import pg from 'pg';
import type { Instant } from '../clock.ts';
import { SECOND } from '../clock.ts';
import type { Logger } from '../log.ts';
import type { PoolPlan } from './pool-plans.ts';

const INTEGER_ARRAY: number = 1007;
const CONNECT_TIMEOUT = 10 * SECOND;

// The parser below relies on the first two. Compiling a plan costs more than our queries do.
// The keep-alive frees the locks of a node that has lost its network.
const SESSION_SETTINGS = `set timezone = 'UTC'; set datestyle = 'ISO'; set jit = off;
  set tcp_keepalives_idle = 10; set tcp_keepalives_interval = 5; set tcp_keepalives_count = 3`;

export function createPool(
  server: pg.ClientConfig,
  { name, size, lockTimeoutMs }: Pick<PoolPlan, 'name' | 'size' | 'lockTimeoutMs'>,
  log: Logger,
): pg.Pool {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.TIMESTAMPTZ, parseInstant);
  types.setTypeParser(pg.types.builtins.DATE, (date) => date);
  types.setTypeParser(pg.types.builtins.INT8, parseSafeInteger);

  types.setTypeParser(INTEGER_ARRAY, (list): unknown => JSON.parse(`[${list.slice(1, -1)}]`));

  const pool = new pg.Pool({
    ...server,
    types,
    max: size,
    connectionTimeoutMillis: CONNECT_TIMEOUT,
    idleTimeoutMillis: 5 * 60 * SECOND,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10 * SECOND,
    pipeline: true,
    application_name: name,
    // oxlint-disable-next-line typescript/no-misused-promises -- the pool awaits it; its types lag.
    onConnect: (client) => client.query(`${SESSION_SETTINGS}; set lock_timeout = ${lockTimeoutMs}`),
  });

  // Without listeners, a connection that the server drops would end the process.
  pool.on('error', (error) => log.warn({ err: error }, 'idle database connection lost'));
  pool.on('connect', (client) => client.on('error', () => {}));
  return pool;
}

/** Rewrites `2026-11-01 18:00:00.12+00` as ISO 8601, several times faster than through a Date. */
function parseInstant(text: string): Instant {
  if (text.length === 26) return `${text.slice(0, 10)}T${text.slice(11, 23)}Z`;
  const milliseconds = text.slice(20, -3).padEnd(3, '0').slice(0, 3);
  return `${text.slice(0, 10)}T${text.slice(11, 19)}.${milliseconds}Z`;
}

function parseSafeInteger(text: string): number {
  const value = Number(text);
  if (!Number.isSafeInteger(value)) throw new RangeError(`${text} is too large to be exact.`);
  return value;
}
