import { inSlices } from '../../kernel/threads/slices.ts';
import type { Problem } from '../../wording/problem.ts';

/** For each column, the headings that name it. They are compared after `simplify`. */
export type Headings<Column extends string> = Record<Column, string[]>;

export interface TableRequest<Column extends string = string> {
  headings: Headings<Column>;
  required: Column[];
  /** The header must also have one of these. */
  oneOf?: Column[];
  maxRows: number;
}

/** A spreadsheet's own number is a `number`; all else is trimmed text. Empty cells are absent. */
export interface TableRow<Column extends string = string> {
  /** As the spreadsheet shows it, from 1. */
  line: number;
  cells: Partial<Record<Column, string | number>>;
  /** It has more cells than there are headings, so a separator inside a value split it. */
  overflows: boolean;
}

/** The rows below a header. Each is kept as JSON text, which takes less memory than objects. */
export class TableRows<Column extends string = string> {
  readonly #packed: string[];

  constructor(packed: string[]) {
    this.#packed = packed;
  }

  get length(): number {
    return this.#packed.length;
  }

  *[Symbol.iterator](): Generator<TableRow<Column>> {
    for (const row of this.#packed) yield JSON.parse(row) as TableRow<Column>;
  }

  /** The cells of these columns that are not empty. */
  async cellsIn(...columns: Column[]): Promise<(string | number)[]> {
    const values: (string | number)[] = [];
    for await (const { cells } of inSlices(this))
      values.push(...columns.flatMap((column) => cells[column] ?? []));
    return values;
  }

  async hasAnyIn(column: Column): Promise<boolean> {
    for await (const { cells } of inSlices(this)) if (cells[column] !== undefined) return true;
    return false;
  }
}

/** What is wrong with a file or a cell, for the person who made it. */
export class UnreadableError extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.code);
    this.problem = problem;
  }
}

/** Without case, accents or punctuation. */
export function simplify(text: string): string {
  return text
    .normalize('NFKD')
    .replaceAll(/\p{M}/gu, '')
    .toLowerCase()
    .replaceAll(/[^a-z0-9]/g, '');
}
