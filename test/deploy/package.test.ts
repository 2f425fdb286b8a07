import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { launchBrowser, fill, sees } from '../support/browser.ts';
import { CONFIRM, Organization } from '../support/organization.ts';
import { spawnKermes } from '../support/processes.ts';
import { startReceiver } from '../support/receiver.ts';
import { verifiesRafflehub } from '../support/verifiers.ts';

const folder = mkdtempSync(join(tmpdir(), 'kermes-package-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

/** Without this checkout's programs. */
const PATH = process.env.PATH.split(delimiter)
  .filter((entry) => !entry.includes('node_modules'))
  .join(delimiter);
const run = (cwd, command, ...args) =>
  promisify(execFile)(command, args, { cwd, env: { ...process.env, PATH } });

async function installAndUse(name, source) {
  const home = join(folder, name);
  mkdirSync(home);
  writeFileSync(join(home, 'package.json'), '{}');
  await run(home, 'npm', 'install', '--no-audit', '--no-fund', source);

  const env = { PATH, KERMES_DATA_DIR: join(home, 'data'), KERMES_WEBHOOK_ALLOW: '127.0.0.1/32' };
  const server = spawnKermes(['serve', '--demo'], env, join(home, 'node_modules/.bin/kermes'));
  await server.printed(/curl .*/);
  const printed = (label) => new RegExp(`${label} +(\\S+)`).exec(server.stdout)[1];
  const owner = { email: printed('E-mail'), password: printed('Password') };
  const org = await Organization.signIn(printed('listening on'), {
    owner,
    api_key: printed('API key'),
    raffle_id: printed('Raffle'),
  });

  const receiver = await startReceiver();
  const { secret } = await org.createEndpoint(receiver.url);
  const order = await org.reserve();
  await org.owner.run(CONFIRM, order);
  assert.ok((await receiver.received(3)).every((request) => verifiesRafflehub(request, secret)));
  const imported = await org.importSales(
    await org.openRaffle(),
    'number,name,phone\n1,Ana,9811234567',
  );
  assert.equal(imported.status, 'SUCCEEDED');

  const page = await (await launchBrowser(org.url)).openTab();
  await page.goto('/app/orders');
  await fill(page, owner);
  await page.keyboard.press('Enter');
  await sees(page, order.code);
  await page.close();
  assert.equal(await server.stop(), 0);
}

test('the packed package installs elsewhere and does the main job', async () => {
  const { stdout } = await run('.', 'npm', 'pack', '--json', '--pack-destination', folder);
  await installAndUse('packed', join(folder, JSON.parse(stdout)[0].filename));
});

test('so does the last commit, from its git URL', () =>
  installAndUse('cloned', `git+file://${process.cwd()}`));
