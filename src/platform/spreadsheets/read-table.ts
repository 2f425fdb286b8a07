import { ranOut, threadPool } from '../../kernel/threads/thread-pool.ts';
import type { Problem } from '../../wording/problem.ts';
import { fileProblems } from '../problems/file-problems.ts';
import type { TableRequest } from './table.ts';
import { TableRows, UnreadableError } from './table.ts';
import type { TableTask } from './table.worker.ts';

const TIME_LIMIT_MS = 60_000;
const onThread = threadPool<TableTask, string[] | Problem>(
  new URL('./table.worker.js', import.meta.url),
  { threads: 2, memoryMb: 512, idleMs: 100 },
);

/** Reads CSV, XLSX or HTML on another thread, so that no file can stall or exhaust the process. */
export async function readTable<Column extends string>(
  bytes: Buffer,
  request: TableRequest<Column>,
): Promise<TableRows<Column>> {
  const answer = await onThread({ bytes, request }, AbortSignal.timeout(TIME_LIMIT_MS)).catch(
    (error: unknown) => {
      if (ranOut(error)) return fileProblems.tooLargeToRead();
      throw error;
    },
  );
  if (!Array.isArray(answer)) throw new UnreadableError(answer);
  return new TableRows(answer);
}
