import type { LimitFunction } from 'p-limit';
import pLimit from 'p-limit';
import type { Context } from '../../kernel/context.ts';
import { perProcess, tenantOf } from '../../kernel/context.ts';
import { restAfterBatch } from '../../kernel/threads/pace.ts';

const queuesOf = perProcess(() => new Map<string, LimitFunction>());

/**
 * Makes a part only when the reader asks for it, and one at a time for each tenant: its downloads
 * share the speed of one, and hold nothing while their readers are slow.
 */
export async function* takeTurns(
  ctx: Context,
  parts: AsyncIterator<string>,
): AsyncGenerator<string> {
  for (;;) {
    const part = await inTurn(ctx, () => parts.next());
    if (part.done) return;
    yield part.value;
  }
}

async function inTurn<Result>(ctx: Context, work: () => Promise<Result>): Promise<Result> {
  const queue = queuesOf(ctx.services).getOrInsertComputed(tenantOf(ctx), () => pLimit(1));
  return queue(async () => {
    const startedAt = performance.now();
    const result = await work();
    await restAfterBatch(tenantOf(ctx), startedAt);
    return result;
  });
}
