import sniffEncoding from 'html-encoding-sniffer';
import { Parser } from 'htmlparser2';
import { range } from '../../kernel/collections.ts';

const MAX_COLUMNS = 256;

/** The rows of a page's tables. A merged cell counts once, and a table inside a cell is its text. */
export function rowsOfHtml(bytes: Buffer): (string | undefined)[][] {
  const rows: (string | undefined)[][] = [];
  /** For each column, the last row that an earlier cell reaches down to. */
  const coveredThrough: number[] = [];
  let tableDepth = 0;
  let column = -1;
  let nextColumn = 0;

  const openCell = ({ rowspan, colspan }: Record<string, string>): void => {
    column = nextColumn;
    while ((coveredThrough[column] ?? 0) >= rows.length && column < MAX_COLUMNS) column++;
    nextColumn = Math.min(column + (Number(colspan) || 1), MAX_COLUMNS);
    for (const covered of range(column, nextColumn - 1)) {
      coveredThrough[covered] = rows.length + (Number(rowspan) || 1) - 1;
    }
  };

  const parser = new Parser({
    onopentag(name, attributes) {
      if (name === 'table') tableDepth++;
      if (tableDepth !== 1) return;
      if (name === 'td' || name === 'th') openCell(attributes);
      if (name !== 'tr') return;
      rows.push([]);
      nextColumn = 0;
    },
    onclosetag(name) {
      if (name === 'table') tableDepth--;
      if (tableDepth === 1 && (name === 'td' || name === 'th')) column = -1;
    },
    ontext(text) {
      const row = rows.at(-1);
      if (row && column >= 0) row[column] = (row[column] ?? '') + text;
    },
  });
  parser.end(new TextDecoder(sniffEncoding(bytes)).decode(bytes));
  return rows.map((row) => Array.from(row));
}
