import { z } from 'zod';
import { present } from '../../kernel/collections.ts';
import { ValidationError } from '../../kernel/errors.ts';
import { inSlices } from '../../kernel/threads/slices.ts';
import { problemOfIssue } from '../../kernel/validation.ts';
import { fieldProblems } from '../../wording/field-problems.ts';
import type { RowProblem } from '../imports/import-run.ts';
import { fileProblems } from '../problems/file-problems.ts';
import type { TableRow } from './table.ts';
import { UnreadableError } from './table.ts';

export const MAX_PROBLEMS = 100;

type ReadValue<Value> = (value: string | number) => Value;

/** Reads one cell. An empty or unreadable one gives undefined, and its problem is noted. */
export type ReadCell<Column> = <Value>(
  column: Column,
  read: ReadValue<Value>,
  isRequired?: boolean,
) => Value | undefined;

/** Null for a row whose cells cannot be told apart. */
export function cellsOf<Column extends string>(
  { line: row, cells, overflows }: TableRow<Column>,
  problems: RowProblem[],
): ReadCell<Column> | null {
  if (overflows) {
    problems.push({ row, column: null, problem: fileProblems.tooManyCells() });
    return null;
  }
  return (column, read, isRequired = false) => {
    const value = cells[column];
    try {
      if (value === undefined && isRequired) throw new UnreadableError(fileProblems.empty());
      return value === undefined ? undefined : read(value);
    } catch (error) {
      if (!(error instanceof UnreadableError)) throw error;
      problems.push({ row, column, problem: error.problem });
      return undefined;
    }
  };
}

export function checkedBy(rule: z.ZodType<string>): ReadValue<string> {
  return (value) => {
    const parsed = rule.safeParse(String(value));
    if (!parsed.success) throw new UnreadableError(problemOfIssue(present(parsed.error.issues[0])));
    return parsed.data;
  };
}

/** Also reads `1.234`, `1,234` and `7.0`. */
export function readCount(value: string | number): number {
  const text = String(value).replace(/^(\d+)[.,]0{1,2}$/, '$1');
  if (
    !/^(\d{1,9}|\d{1,3}([., ]\d{3}){1,2})$/.test(text) ||
    (typeof value === 'number' && value % 1)
  ) {
    throw new UnreadableError(fieldProblems.wholeNumber());
  }
  return Number(text.replaceAll(/\D/g, ''));
}

/** Runs a check that knows nothing of files, and notes what it refuses as the row's problems. */
export function checkRow<Value>(
  row: number,
  problems: RowProblem[],
  check: () => Value,
): Value | undefined {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    for (const [column, problem] of Object.entries(error.fields))
      problems.push({ row, column, problem });
    return undefined;
  }
}

/** The rows, until enough is wrong with them. It lets requests in during a large file. */
export async function* untilTooMany<Row>(
  problems: RowProblem[],
  rows: Iterable<Row>,
): AsyncGenerator<Row> {
  for await (const row of inSlices(rows)) {
    if (problems.length >= MAX_PROBLEMS) return;
    yield row;
  }
}
