import type { LimitFunction } from 'p-limit';
import pLimit from 'p-limit';
import { SECOND } from '../../../kernel/clock.ts';
import type { Context } from '../../../kernel/context.ts';
import { tenantOf } from '../../../kernel/context.ts';
import { KermesError } from '../../../kernel/errors.ts';
import { ranOut, threadPool } from '../../../kernel/threads/thread-pool.ts';
import { errors } from '../../../wording/errors.ts';
import { labProblems } from '../problems/lab-problems.ts';
import type { Bet } from '../rules/bets.ts';
import { refuse } from '../rules/bets.ts';
import type { GeneratorTask } from './generator.worker.ts';

const TIME_LIMIT = 30 * SECOND;
const MOST_WAITING = 100;

const onThread = threadPool<GeneratorTask, Bet[]>(
  new URL('./generator.worker.js', import.meta.url),
  { threads: 2, memoryMb: 192 },
);
const turns = new Map<string, LimitFunction>();

/** A tenant's tasks wait for one another, so that no tenant holds both threads. */
export async function generateOnThread(ctx: Context, task: GeneratorTask): Promise<Bet[]> {
  const inTurn = turns.getOrInsertComputed(tenantOf(ctx), () => pLimit(1));
  if (inTurn.pendingCount >= MOST_WAITING) {
    throw new KermesError(errors.rate_limited, { retryAfterSeconds: 5 });
  }
  try {
    return await inTurn(() => onThread(task, AbortSignal.timeout(TIME_LIMIT)));
  } catch (error) {
    if (ranOut(error)) refuse('constraints', labProblems.tooSlow());
    throw error;
  }
}
