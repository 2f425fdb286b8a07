import { threadTask } from '../../kernel/threads/thread-task.ts';
import type { Problem } from '../../wording/problem.ts';
import { findTable } from './find-table.ts';
import { gridsOf } from './grids.ts';
import type { TableRequest } from './table.ts';
import { UnreadableError } from './table.ts';

export interface TableTask {
  bytes: Uint8Array;
  request: TableRequest;
}

/** Returns the rows as JSON, or why the file cannot be read. */
export default threadTask(async ({ bytes, request }: TableTask): Promise<string[] | Problem> => {
  try {
    return findTable(await gridsOf(Buffer.from(bytes), request.maxRows), request);
  } catch (error) {
    if (error instanceof UnreadableError) return error.problem;
    throw error;
  }
});
