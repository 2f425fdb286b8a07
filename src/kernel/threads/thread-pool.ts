import { setFlagsFromString } from 'node:v8';
import { Piscina } from 'piscina';
import { SECOND } from '../clock.ts';
import type { FieldProblems } from '../errors.ts';
import { ValidationError } from '../errors.ts';

// The main thread's heap is sized by now. The launcher's flag would override each thread's limit.
setFlagsFromString('--max-semi-space-size=0');

/** An error loses its class between threads, so a refusal travels as a value. */
export type Answer<Output> = { output: Output } | { refusal: FieldProblems };

interface PoolOptions {
  threads: number;
  memoryMb: number;
  /** How long a thread, and its memory, waits for another task. */
  idleMs?: number;
}

type RunTask<Input, Output> = (input: Input, signal?: AbortSignal) => Promise<Output>;

/**
 * Runs the default export of a module, made with `threadTask`, off the event loop and at a lower
 * priority than requests. Threads start on demand and end when idle. Aborting ends one at once.
 */
export function threadPool<Input, Output>(
  file: URL,
  { threads, memoryMb, idleMs = 5 * SECOND }: PoolOptions,
): RunTask<Input, Output> {
  let pool: Piscina<Input, Answer<Output>> | undefined;
  return async (input, signal) => {
    pool ??= new Piscina({
      filename: file.href,
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: idleMs,
      niceIncrement: 19,
      resourceLimits: { maxOldGenerationSizeMb: memoryMb, maxYoungGenerationSizeMb: 8 },
      execArgv: [],
    });
    const answer = await pool.run(input, { signal });
    if ('refusal' in answer) throw new ValidationError(answer.refusal);
    return answer.output;
  };
}

/** Whether a task was stopped for its time or its memory. */
export function ranOut(error: unknown): boolean {
  const { code, name } = error as NodeJS.ErrnoException;
  return code === 'ERR_WORKER_OUT_OF_MEMORY' || name === 'AbortError';
}
