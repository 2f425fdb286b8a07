import { stringify } from 'csv-stringify/sync';
import { chunks } from '../../kernel/collections.ts';
import { nextSlice } from '../../kernel/threads/slices.ts';
import type { Country } from '../tenants/country.ts';

export type Cell = string | number | boolean | null | { cents: number } | { verbatim: string };

/** What a spreadsheet would turn into a number or a date: `007`, `+52981…`, `2E45`, `1/2`. */
const LOOKS_NUMERIC = /^[+\d][\dE+\-.,/: ]{0,250}$/i;
const STARTS_A_FORMULA = /^[=+\-@\t\r\uFF1D\uFF0B\uFF0D\uFF20]/;
const ROWS_PER_SLICE = 125;

export function csvHeaders(fileName: string): Record<string, string> {
  return {
    'Content-Type': 'text/csv; charset=utf-8',
    'Content-Disposition': `attachment; filename="${fileName}.csv"`,
  };
}

/** CSV as the country's spreadsheets expect it: Brazil's use semicolons and a decimal comma. */
export async function* writeCsv(
  country: Country,
  header: string[],
  batches: AsyncIterable<Cell[][]>,
): AsyncGenerator<string> {
  const [delimiter, decimalMark] = country === 'BR' ? [';', ','] : [',', '.'];
  // Quoting both separators keeps text in its cell whichever of them the reader splits on.
  const options = { delimiter, record_delimiter: '\r\n', quoted_match: /[,;\t]/ };
  yield stringify([header], { ...options, bom: true });
  for await (const rows of batches) {
    let text = '';
    for (const some of chunks(rows, ROWS_PER_SLICE)) {
      await nextSlice();
      text += stringify(
        some.map((row) => row.map((cell) => toText(cell, decimalMark))),
        options,
      );
    }
    yield text;
  }
}

function toText(cell: Cell, decimalMark: string): string {
  if (cell === null) return '';
  if (typeof cell === 'string') {
    if (LOOKS_NUMERIC.test(cell)) return `="${cell}"`;
    return STARTS_A_FORMULA.test(cell) ? `'${cell}` : cell;
  }
  if (typeof cell !== 'object') return String(cell);
  if ('verbatim' in cell) return cell.verbatim;
  const digits = String(Math.abs(cell.cents)).padStart(3, '0');
  return `${cell.cents < 0 ? '-' : ''}${digits.slice(0, -2)}${decimalMark}${digits.slice(-2)}`;
}
