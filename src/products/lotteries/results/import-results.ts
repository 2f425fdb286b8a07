import type { Context } from '../../../kernel/context.ts';
import type { Commit } from '../../../kernel/mutations/change.ts';
import { problemsOf } from '../../../platform/imports/define-import.ts';
import type { RowProblem } from '../../../platform/imports/import-run.ts';
import { MAX_PROBLEMS } from '../../../platform/spreadsheets/read-cells.ts';
import { UnreadableError } from '../../../platform/spreadsheets/table.ts';
import { resultProblems } from '../problems/result-problems.ts';
import { caixaToday } from '../rules/find-lottery.ts';
import type { Lottery } from '../rules/lotteries.ts';
import type { Reading, ReadResult } from './check-result.ts';
import { readResultsJson } from './read-results-json.ts';
import { readResultsTable } from './read-results-table.ts';
import { ResultImport } from './result-import.entity.ts';
import type { Stored, StoreOptions } from './store-results.ts';
import { storeResults } from './store-results.ts';

export const MAX_RESULTS_FILE_BYTES = 25 * 1024 * 1024;

export type Outcome = Stored & Pick<ResultImport, 'status' | 'progress'>;

interface ImportOptions<Recorded> extends StoreOptions {
  /** Runs the change in a transaction, and records its outcome in the same one. */
  record(this: void, commit: Commit<Outcome>): Promise<Recorded>;
}

export function newReading(ctx: Context, lottery: Lottery): Reading {
  return { lottery, today: caixaToday(ctx), problems: [] };
}

export function outcomeOf(stored: Stored | null, problems: RowProblem[]): Outcome {
  const byRow = [...problems, ...(stored?.problems ?? [])].toSorted(
    (a, b) => Number(a.row) - Number(b.row),
  );
  return {
    ...(stored ?? { added: 0, updated: 0, unchanged: 0 }),
    status: 'completed',
    progress: 1,
    problems: byRow.slice(0, MAX_PROBLEMS),
  };
}

/** Loads a file of results in any of the known forms. A failure stores none, and is recorded too. */
export async function importResults<Recorded>(
  ctx: Context,
  lottery: Lottery,
  bytes: Buffer,
  { record, ...options }: ImportOptions<Recorded>,
): Promise<Recorded> {
  try {
    return await record(await prepareImport(newReading(ctx, lottery), bytes, options));
  } catch (error) {
    return record(refusal(problemsOf(ctx, error)));
  }
}

/** Reading takes long, and so comes before the transaction. */
async function prepareImport(
  reading: Reading,
  bytes: Buffer,
  options: StoreOptions,
): Promise<Commit<Outcome>> {
  const { lottery, problems } = reading;
  const read = await readResultsFile(bytes, reading);
  if (read.length === 0 && problems.length === 0) {
    throw new UnreadableError(resultProblems.noResults({ lottery: lottery.name }));
  }
  // Another game's file has some rows that fit this one's rules by chance.
  if (problems.length >= MAX_PROBLEMS || problems.length > Math.max(read.length, 3)) {
    const problem = resultProblems.tooManyMisfits({ lottery: lottery.name });
    return refusal([{ row: null, column: null, problem }, ...problems]);
  }
  return async (tx) => outcomeOf(await storeResults(tx, lottery, read, options), problems);
}

function refusal(problems: RowProblem[]): Commit<Outcome> {
  return () => Promise.resolve(outcomeOf(null, problems));
}

async function readResultsFile(bytes: Buffer, reading: Reading): Promise<ReadResult[]> {
  if (bytes.length > MAX_RESULTS_FILE_BYTES)
    throw new UnreadableError(resultProblems.fileTooLarge());
  const isJson = /^\s*(\[\s*[{\]]|\{)/.test(bytes.toString('utf8', 0, 256));
  if (!isJson) return readResultsTable(bytes, reading);

  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new UnreadableError(resultProblems.notJson());
  }
  return readResultsJson(json, reading);
}
