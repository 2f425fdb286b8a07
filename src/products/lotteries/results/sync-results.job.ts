import { z } from 'zod';
import { SECOND } from '../../../kernel/clock.ts';
import { range } from '../../../kernel/collections.ts';
import { transaction } from '../../../kernel/context.ts';
import type { Context } from '../../../kernel/context.ts';
import { isDatabaseUnreachable } from '../../../kernel/database/database-errors.ts';
import { defineJob } from '../../../kernel/jobs/job.ts';
import { readerFor } from '../../../kernel/reader-for.ts';
import type { RowProblem } from '../../../platform/imports/import-run.ts';
import { wordRowProblem } from '../../../platform/imports/import-run.ts';
import { listLotteries } from '../rules/find-lottery.ts';
import type { Lottery } from '../rules/lotteries.ts';
import { drawOrNull } from './find-draws.ts';
import { newReading, outcomeOf } from './import-results.ts';
import { readResultsJson } from './read-results-json.ts';
import { newResultImport, ResultImport } from './result-import.entity.ts';
import { storeResults } from './store-results.ts';

/** A long gap closes over several runs, which keeps the load on Caixa's service small. */
const MOST_REQUESTS_A_RUN = 30;

/** The service is unsteady and has no stated limits. What one run misses, the next one fetches. */
export const syncResults = defineJob({
  name: 'sync-lottery-results',
  schedule: '0 */10 * * * *',
  queue: { retryLimit: 0, expireInSeconds: 3600 },
  async run(ctx) {
    if (!ctx.config.syncsLotteries) return;
    for (const lottery of await listLotteries(ctx)) await syncLottery(ctx, lottery);
  },
});

async function syncLottery(ctx: Context, lottery: Lottery): Promise<void> {
  const reading = newReading(ctx, lottery);
  const replies: unknown[] = [];
  try {
    for await (const reply of repliesToStore(ctx, lottery)) replies.push(reply);
  } catch (error) {
    if (isDatabaseUnreachable(error)) throw error;
    ctx.log.warn({ err: error, lottery: lottery.slug }, "Caixa's service did not answer");
  }

  const read = readResultsJson(replies, reading);
  const stored = await transaction(ctx, (tx) =>
    storeResults(tx, lottery, read, { replace: false }),
  );
  const outcome = outcomeOf(stored, reading.problems);
  const previous = await ctx.db.em.findOne(
    ResultImport,
    { lottery: lottery.slug, source: 'sync' },
    { orderBy: { createdAt: 'desc' } },
  );
  const reader = readerFor(ctx.catalog, 'en');
  const known = new Set(previous?.problems.map((earlier) => wordRowProblem(earlier, reader)));
  const isNew = ({ problem }: RowProblem): boolean => !known.has(reader.word(problem));
  if (stored.added + stored.updated > 0 || outcome.problems.some(isNew)) {
    const run = newResultImport(ctx, lottery.slug, 'sync');
    await ctx.db.em.insert(ResultImport, { ...run, ...outcome });
  }
}

/** Oldest first, so that a failure leaves no gap behind the latest stored result. */
async function* repliesToStore(ctx: Context, lottery: Lottery): AsyncGenerator<object> {
  const newest = await ask(ctx, lottery, '');
  const stored = await drawOrNull(ctx, lottery.slug);
  // A result that was stored before its prizes were known is asked for again.
  const first = stored ? stored.number + Math.min(stored.prizes.length, 1) : newest.numero;
  const missing = range(first, Math.min(newest.numero - 1, first + MOST_REQUESTS_A_RUN - 1));
  for (const number of missing) {
    const reply = await ask(ctx, lottery, `/${number}`);
    // It answers a contest that it does not have with the latest one.
    if (reply.numero === number) yield reply;
  }
  if (first + missing.length >= newest.numero) yield newest;
}

async function ask(ctx: Context, { service }: Lottery, path: string): Promise<{ numero: number }> {
  const response = await fetch(`${ctx.config.serviceUrls.caixa}/${service.path}${path}`, {
    headers: { accept: 'application/json', 'user-agent': 'Kermes' },
    redirect: 'error',
    signal: AbortSignal.timeout(15 * SECOND),
  });
  if (response.ok) return z.looseObject({ numero: z.int32() }).parse(await response.json());
  await response.body?.cancel();
  throw new Error(`The service answered ${response.status}.`);
}
