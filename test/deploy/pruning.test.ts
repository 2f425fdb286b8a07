import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DAY } from '../../src/kernel/clock.ts';
import { bootKermes } from '../support/kermes.ts';
import { eventually } from '../support/waiting.ts';

const KEY_WINDOWS = `select subject from rate_windows where subject like 'key:%' order by 1`;

const kermes = await bootKermes();
const column = async (select) => (await kermes.sql(select)).flatMap(Object.values);

test('lapsed rate windows and sessions are pruned, and live ones stay', async () => {
  const old = await kermes.newOrganization();
  await old.api.read('/v1/me');
  const lapsed = await column(KEY_WINDOWS);
  kermes.clock.advance(365 * DAY);
  const recent = await kermes.newOrganization();
  await recent.api.read('/v1/me');
  const windows = await column(KEY_WINDOWS);
  const live = windows.filter((subject) => !lapsed.includes(subject));
  assert.ok(lapsed.length > 0 && live.length > 0);
  assert.equal((await column('select id from sessions')).length, 2);

  await kermes.runJob('prune-rate-windows');
  await kermes.runJob('prune-credentials');
  assert.deepEqual(await column(KEY_WINDOWS), live);
  assert.deepEqual(await column('select tenant_id from sessions'), [recent.id]);
});

test('a worker schedules those jobs, and prunes the jobs that finished a while ago', async () => {
  await bootKermes({ role: 'worker', env: kermes.settings });
  const scheduled = await column('select name from pgboss.schedule');
  assert.ok(scheduled.includes('prune-rate-windows') && scheduled.includes('prune-credentials'));

  const [old, recent] = await eventually(async () => {
    const ids = await column(
      `select id from pgboss.job where state = 'completed' and name = 'raffle-deadlines'`,
    );
    return ids.length >= 2 && ids;
  });
  await kermes.sql(
    `update pgboss.job set completed_on = now() - interval '11 minutes' where id = $1`,
    [old],
  );
  const ids = await eventually(async () => {
    await kermes.sql(`update pgboss.queue set maintain_on = now() - interval '11 minutes'`);
    const left = await column('select id from pgboss.job');
    return !left.includes(old) && left;
  });
  assert.ok(ids.includes(recent));
});
