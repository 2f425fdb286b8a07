// Plain JavaScript, because it runs before anything is installed, on whatever Node there is.
import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { prepareCheckout } from './checkout.js';
import { findNode, findPostgres } from './programs.js';

const root = fileURLToPath(new URL('../..', import.meta.url));

// On a machine with much memory, V8 would let garbage grow to several times the live heap.
const NODE_FLAGS = ['--max-semi-space-size=16', '--heap-growing-percent=30'];

// By default, glibc keeps what a finished thread or a large buffer has freed: 100 MB after an import.
const MALLOC_SETTINGS = { MALLOC_ARENA_MAX: '2', MALLOC_MMAP_THRESHOLD_: '131072' };

export function launch(script, args, { needsPostgres, needsPages, dataDir }) {
  try {
    const node = findNode();
    const env = { ...MALLOC_SETTINGS, ...process.env };
    if (node !== process.execPath) env.PATH = dirname(node) + delimiter + env.PATH;
    if (needsPostgres) env.KERMES_POSTGRES_BIN = findPostgres(dataDir);
    prepareCheckout(root, { node, env, needsPages });
    run(node, [...NODE_FLAGS, join(root, script), ...args], env);
  } catch (error) {
    console.error(`kermes: ${error.message}`);
    process.exitCode = 1;
  }
}

function run(node, args, env) {
  // The channel closes if this process is killed, which tells the child to stop as well.
  const child = spawn(node, args, { env, stdio: ['inherit', 'inherit', 'inherit', 'ipc'] });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(signal, () => child.kill(signal));
  child.on('exit', (code, signal) => {
    process.exitCode = code ?? 128 + constants.signals[signal];
  });
}
