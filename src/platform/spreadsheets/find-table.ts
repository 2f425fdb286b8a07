import { fileProblems } from '../problems/file-problems.ts';
import type { Grid, Value } from './grids.ts';
import type { TableRequest, TableRow } from './table.ts';
import { simplify, UnreadableError } from './table.ts';

/** Titles and notes may stand above the header. */
const HEADER_WITHIN_ROWS = 50;

type ColumnsNamed = (heading: Value) => string[];

interface Header {
  grid: Grid;
  index: number;
  /** The column that each position holds, if it is one that we know. */
  columns: (string | undefined)[];
}

/** Finds the header in whichever grid has it, and returns the JSON of each row below that is not empty. */
export function findTable(grids: Grid[], request: TableRequest): string[] {
  const named = columnsByHeading(request);
  const header = chooseHeader(grids, request, named);
  const repeated = header.columns.find(
    (column, at) => column && header.columns.indexOf(column) !== at,
  );
  if (repeated)
    throw new UnreadableError(
      fileProblems.repeatedHeading({ row: header.index + 1, column: repeated }),
    );

  const limit = 2 * request.maxRows;
  const rows: string[] = [];
  let line = 0;
  header.grid.eachRow(limit, (values) => {
    if (++line <= header.index + 1) return;
    const row = toRow(values.map(clean), line, header);
    const isHeaderAgain = neededIn(header, request).every((column) =>
      named(row.cells[column]).includes(column),
    );
    if (Object.keys(row.cells).length > 0 && !isHeaderAgain) rows.push(JSON.stringify(row));
  });
  if (rows.length > request.maxRows || line === limit) {
    throw new UnreadableError(fileProblems.tooManyRows({ most: request.maxRows }));
  }
  return rows;
}

function chooseHeader(grids: Grid[], request: TableRequest, named: ColumnsNamed): Header {
  const missingFrom = (header: Header): string[] =>
    neededIn(header, request).filter((column) => !header.columns.includes(column));
  const best = grids.flatMap((grid) => {
    const headers = firstRows(grid).map((values, index) => ({
      grid,
      index,
      columns: columnsOf(values, named),
    }));
    return headers.toSorted((a, b) => missingFrom(a).length - missingFrom(b).length).slice(0, 1);
  });

  const [first, second] = best.filter((header) => missingFrom(header).length === 0);
  if (first?.grid.sheet && second?.grid.sheet) {
    throw new UnreadableError(
      fileProblems.twoTables({ first: first.grid.sheet, second: second.grid.sheet }),
    );
  }
  if (first) return first;
  const missing =
    best.map(missingFrom).toSorted((a, b) => a.length - b.length)[0] ??
    neededIn({ columns: [] }, request);
  const wanted = missing.map((column) => (request.headings[column] ?? []).slice(0, 3).join(' / '));
  throw new UnreadableError(fileProblems.missingHeadings({ headings: wanted }));
}

function neededIn(
  { columns }: Pick<Header, 'columns'>,
  { required, oneOf = [] }: TableRequest,
): string[] {
  const chosen = oneOf.find((column) => columns.includes(column)) ?? oneOf[0];
  return chosen ? [...required, chosen] : required;
}

/** As many as can be read: under the wrong separator, or further down, quotes may not pair up. */
function firstRows(grid: Grid): Value[][] {
  const rows: Value[][] = [];
  try {
    grid.eachRow(HEADER_WITHIN_ROWS, (values) => rows.push(values));
  } catch {
    // If this grid has the header, reading it whole reports the cause.
  }
  return rows;
}

/** A heading that names several columns gives them in turn. */
function columnsOf(headings: Value[], named: ColumnsNamed): Header['columns'] {
  const columns: Header['columns'] = [];
  for (const candidates of headings.map(named)) {
    columns.push(candidates.find((column) => !columns.includes(column)) ?? candidates[0]);
  }
  return columns;
}

function columnsByHeading({ headings }: TableRequest): ColumnsNamed {
  // Accents that went through the wrong encoding still match once they are left out.
  const asciiOnly = (text: string): string => simplify(text.replaceAll(/[^ -~]/g, ''));
  const columns = new Map<string, string[]>();
  for (const [column, names] of Object.entries(headings)) {
    for (const key of new Set([...names.map(simplify), ...names.map(asciiOnly)])) {
      if (key.length > 1) columns.getOrInsertComputed(key, () => []).push(column);
    }
  }
  return (value) => {
    // A unit in brackets, as in "Valor (R$)", is not part of the name.
    const name = String(value ?? '')
      .slice(0, 80)
      .replace(/\(.*\)/, '');
    return columns.get(simplify(name)) ?? columns.get(asciiOnly(name)) ?? [];
  };
}

function toRow(values: Value[], line: number, { columns, grid }: Header): TableRow {
  const cells: TableRow['cells'] = {};
  values.forEach((value, at) => {
    const column = columns[at];
    if (column && value !== undefined) cells[column] = value;
  });
  const overflows =
    grid.sheet === null && values.slice(columns.length).some((value) => value !== undefined);
  return { line, cells, overflows };
}

/** Also undoes the two ways of keeping a cell as text: `="007"` and a leading apostrophe. */
function clean(value: Value): Value {
  if (typeof value !== 'string') return value;
  const text = value.replace(/^="(.*)"$/s, '$1').replace(/^'(?=[=+\-@\d])/, '');
  return (
    text
      .normalize()
      .replaceAll(/[\u200B\uFEFF]/g, '')
      .replaceAll(/\s+/g, ' ')
      .trim() || undefined
  );
}
