import type { Context } from '../../../kernel/context.ts';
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
import type { Stored } from './store-results.ts';
import { storeResults } from './store-results.ts';

export const MAX_RESULTS_FILE_BYTES = 25 * 1024 * 1024;

type Outcome = Stored & Pick<ResultImport, 'status' | 'progress'> & { problems: RowProblem[] };

export function newReading(ctx: Context, lottery: Lottery): Reading {
  return { lottery, today: caixaToday(ctx), problems: [] };
}

export function outcomeOf(stored: Stored | null, problems: RowProblem[]): Outcome {
  const byRow = problems.toSorted((a, b) => Number(a.row) - Number(b.row));
  return {
    ...(stored ?? { added: 0, updated: 0, unchanged: 0 }),
    status: 'completed',
    progress: 1,
    problems: byRow.slice(0, MAX_PROBLEMS),
  };
}

/** Loads a file of results in any of the known forms. */
export async function importResults(
  ctx: Context,
  lottery: Lottery,
  bytes: Buffer,
  options: Parameters<typeof storeResults>[3],
): Promise<Outcome> {
  const reading = newReading(ctx, lottery);
  const { problems } = reading;
  try {
    const read = await readResultsFile(bytes, reading);
    if (read.length === 0 && problems.length === 0) {
      throw new UnreadableError(resultProblems.noResults({ lottery: lottery.name }));
    }
    // Another game's file has some rows that fit this one's rules by chance.
    if (problems.length >= MAX_PROBLEMS || problems.length > Math.max(read.length, 3)) {
      const problem = resultProblems.tooManyMisfits({ lottery: lottery.name });
      return outcomeOf(null, [{ row: null, column: null, problem }, ...problems]);
    }
    return outcomeOf(await storeResults(ctx, reading, read, options), problems);
  } catch (error) {
    return outcomeOf(null, problemsOf(ctx, error));
  }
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
