import pg from 'pg';
import { eventually } from './waiting.ts';

/** Runs a statement in a transaction of its own, whose locks last until it is released. */
export async function holdLock(kermes, text, values = []) {
  const client = new pg.Client(kermes.settings.DATABASE_URL);
  await client.connect();
  await client.query('begin');
  await client.query(text, values);
  const [{ pid }] = (await client.query('select pg_backend_pid() as pid')).rows;
  const waiters = () =>
    kermes.sql('select pid from pg_stat_activity where $1 = any(pg_blocking_pids(pid))', [pid]);
  let ended;
  const release = () => (ended ??= client.end());
  return {
    waiters,
    untilWaitedFor: () => eventually(async () => (await waiters()).length > 0),
    release,
    [Symbol.asyncDispose]: release,
  };
}
