import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { openSync, readFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { createInterface } from 'node:readline';
import { present } from '../../src/kernel/collections.ts';

export interface Child {
  /** Where it listens, if it does. */
  url: string;
  /** The most memory that it has held, in MB. Linux only. */
  peakMemory(): number;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** Starts a Node program in production mode, and waits for its first line. */
export async function startProcess(args: string[], env: Record<string, string>): Promise<Child> {
  // The launcher's allocator settings save memory at some cost in speed, so the peers go without.
  const {
    MALLOC_ARENA_MAX: _arenas,
    MALLOC_MMAP_THRESHOLD_: _threshold,
    ...withoutTuning
  } = process.env;
  const isKermes = args.includes('serve');
  const child = spawn(process.execPath, args, {
    env: {
      ...(isKermes ? process.env : withoutTuning),
      NODE_ENV: 'production',
      GRAPHILE_ENV: 'production',
      PORT: '0',
      ...env,
    },
    stdio: ['ignore', 'pipe', process.env.BENCH_LOGS ? 'inherit' : openSync(devNull, 'w')],
  });
  const exited = once(child, 'exit');
  const [line] = (await Promise.race([
    once(createInterface(present(child.stdout)), 'line'),
    exited.then(() => Promise.reject(new Error(`${args[0]} exited. BENCH_LOGS=1 shows why.`))),
  ])) as [string];
  return {
    url: /http:\S+/.exec(line)?.[0] ?? '',
    peakMemory: () =>
      Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))?.[1]) / 1024,
    async stop(signal) {
      child.kill(signal);
      await exited;
    },
  };
}
