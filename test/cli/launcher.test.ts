import assert from 'node:assert/strict';
import { test } from 'node:test';
import { spawnKermes } from '../support/processes.ts';

test('every entry point gives an older Node one sentence', async () => {
  const pretend = "Object.defineProperty(process.versions, 'node', { value: '24.1.0' })";
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(pretend)}` };
  for (const entry of ['bin/kermes.js', 'bin/task.js', 'bin/prepare.js']) {
    const command = spawnKermes([], env, entry);
    assert.equal(await command.exited, 1);
    assert.equal(command.stderr, 'Kermes needs Node 26 or later, and this is Node 24.1.0.\n');
  }
});

test('the command that the launcher becomes has its output and exit code', async () => {
  const help = spawnKermes(['--help'], {});
  assert.equal(await help.exited, 0);
  assert.match(help.stdout, /^Usage: kermes/);
  assert.equal(help.stderr, '');
  const unknown = spawnKermes(['help', 'nonsense'], {});
  assert.equal(await unknown.exited, 1);
});
