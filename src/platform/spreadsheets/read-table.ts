import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { TableRequest, TableRow } from './table.ts';
import { UnreadableError } from './table.ts';

const MEMORY_LIMIT_MB = 512;
const TIME_LIMIT_MS = 60_000;

/** Reads CSV or XLSX on a thread of its own, so that no file can stall or exhaust the process. */
export async function readTable<Column extends string>(
  bytes: Buffer,
  request: TableRequest<Column>,
): Promise<TableRow<Column>[]> {
  const worker = new Worker(new URL('./table.worker.js', import.meta.url), {
    workerData: { bytes, request },
    resourceLimits: { maxOldGenerationSizeMb: MEMORY_LIMIT_MB },
    execArgv: [],
  });
  try {
    const [answer] = (await once(worker, 'message', {
      signal: AbortSignal.timeout(TIME_LIMIT_MS),
    })) as [TableRow<Column>[] | string];
    if (typeof answer === 'string') throw new UnreadableError(answer);
    return answer;
  } catch (error) {
    const { code } = error as { code?: string };
    if (code !== 'ERR_WORKER_OUT_OF_MEMORY' && code !== 'ABORT_ERR') throw error;
    throw new UnreadableError('The file is too large to read. Split it, or save it as CSV.');
  } finally {
    await worker.terminate();
  }
}
