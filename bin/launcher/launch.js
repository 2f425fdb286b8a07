// Plain JavaScript, because it runs before anything is installed.
import { join } from 'node:path';
import { prepareCheckout, root } from './checkout.js';
import { findPostgres } from './find-postgres.js';

// On a machine with much memory, V8 would let garbage grow to several times the live heap.
const NODE_FLAGS = ['--max-semi-space-size=16', '--heap-growing-percent=30'];

// By default, glibc keeps what a finished thread or a large buffer has freed: 100 MB after an import.
const MALLOC_SETTINGS = { MALLOC_ARENA_MAX: '2', MALLOC_MMAP_THRESHOLD_: '131072' };

/** Becomes the script, in the same process: the flags and settings above apply only at a start. */
export function launch(script, args, { needsPostgres, needsPages, dataDir }) {
  try {
    const env = { ...MALLOC_SETTINGS, ...process.env };
    if (needsPostgres) env.KERMES_POSTGRES_BIN = findPostgres(dataDir);
    prepareCheckout({ needsPages });
    const node = process.execPath;
    process.execve(node, [node, ...NODE_FLAGS, join(root, script), ...args], env);
  } catch (error) {
    console.error(`kermes: ${error.message}`);
    process.exitCode = 1;
  }
}
