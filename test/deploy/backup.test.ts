import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { Client } from '../support/client.ts';
import { createDatabase } from '../support/database.ts';
import { bootKermes } from '../support/kermes.ts';
import { kermesCommand } from '../support/processes.ts';
import { verifiesRafflehub } from '../support/verifiers.ts';
import { eventually } from '../support/waiting.ts';
import { emit, subscribe } from '../support/webhooks.ts';

const folder = mkdtempSync(join(tmpdir(), 'kermes backup '));
after(() => rmSync(folder, { recursive: true }));
const file = join(folder, 'kermes.dump');

const original = await bootKermes({ role: 'all' });
const org = await original.newOrganization();
const hook = await subscribe(original, org);
const order = await org.buy();
const feedEnd = async () => (await org.api.get('/v1/events')).body.pagination.next_cursor;
const cursors = [await feedEnd()];
let restored;

/** The key, the cursors and the webhook secret from before all work in this Kermes. */
async function assertCarriesOn(env) {
  const kermes = await bootKermes({ role: 'all', env });
  const api = new Client(kermes.url, org.api.headers);
  assert.equal((await api.read(`/v1/orders/${order.id}`)).status, 'paid');

  await emit(kermes, org, 'order.expired');
  const [{ id }] = await kermes.sql('select id from events order by position desc limit 1');
  for (const cursor of cursors)
    assert.equal((await api.read(`/v1/events?cursor=${cursor}`)).at(-1)?.id, id);
  const delivery = await eventually(() =>
    hook.receiver.requests.find(({ body }) => body.id === id),
  );
  assert.ok(verifiesRafflehub(delivery, hook.secret));
  await kermes.stop();
}

test('a backup is private, and replaces no file', async () => {
  assert.equal((await kermesCommand(['backup', file], original.settings)).code, 0);
  assert.equal(statSync(file).mode & 0o777, 0o600);
  assert.match((await kermesCommand(['backup', file], original.settings)).stderr, /exists already/);

  await org.buy();
  cursors.push(await feedEnd());
  await original.stop();
});

test('a restore takes a whole backup and an empty database, or changes nothing', async () => {
  assert.match((await kermesCommand(['restore', file], original.settings)).stderr, /not empty/);
  restored = await createDatabase('template0');
  const cut = join(folder, 'cut.dump');
  writeFileSync(cut, readFileSync(file).subarray(0, -200));
  assert.equal((await kermesCommand(['restore', cut], restored)).code, 1);

  const { code, stderr } = await kermesCommand(['restore', file], restored);
  assert.equal(code, 0, stderr);
});

test('keys, secrets and cursors work after it, even a cursor from after the backup', () =>
  assertCarriesOn(restored));

test('they also work after KERMES_SECRET is rotated, and the old one no longer does', async () => {
  const rotated = { ...restored, KERMES_SECRET: 'a new secret of enough length' };
  await assert.rejects(bootKermes({ env: rotated }), /KERMES_SECRET is not the secret/);
  await (
    await bootKermes({ env: { ...rotated, KERMES_PREVIOUS_SECRET: restored.KERMES_SECRET } })
  ).stop();
  await assertCarriesOn(rotated);
  await assert.rejects(bootKermes({ env: restored }), /KERMES_SECRET is not the secret/);
});
