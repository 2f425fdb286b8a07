import type { CellObject, WorkBook } from '@e965/xlsx';
import { parse } from 'csv-parse/sync';
import { fileTypeFromBuffer } from 'file-type';
import { fileProblems } from '../problems/file-problems.ts';
import { rowsOfHtml } from './html-rows.ts';
import { UnreadableError } from './table.ts';
import { unpackArchive } from './unpack-archive.ts';

export type Value = string | number | undefined;

type Visit = (values: Value[]) => void;

/** One way to see a file as rows: a sheet of a workbook, or text split on one separator. */
export interface Grid {
  /** Null for text. */
  sheet: string | null;
  /** One at a time, so that a large file's cells are not all in memory at once. */
  eachRow(limit: number, visit: Visit): void;
}

const STARTS_AS_HTML = /^\W*<(!doctype|html|head|meta|body|div|table)\b/i;
const SEPARATORS = [',', ';', '\t', '|'];

export async function gridsOf(bytes: Buffer, maxRows: number): Promise<Grid[]> {
  const kind = (await fileTypeFromBuffer(bytes))?.ext;
  if (kind && ['xlsx', 'xlsm', 'ods', 'zip'].includes(kind)) return sheetsOf(bytes, maxRows);
  if (STARTS_AS_HTML.test(bytes.toString('latin1', 0, 512))) {
    const rows = rowsOfHtml(bytes);
    return [{ sheet: 'HTML', eachRow: (limit, visit) => rows.slice(0, limit).forEach(visit) }];
  }
  const text = decode(bytes);
  return SEPARATORS.map((delimiter) => ({
    sheet: null,
    eachRow: (limit, visit) => splitText(text, delimiter, limit, visit),
  }));
}

function decode(bytes: Buffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new UnreadableError(fileProblems.unknownFormat());
  }
}

function splitText(text: string, delimiter: string, limit: number, visit: Visit): void {
  const lenient = {
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    record_delimiter: ['\r\n', '\n', '\r'],
  };
  const visitAndDrop = (values: string[]): null => {
    visit(values);
    return null;
  };
  try {
    parse(text, { ...lenient, delimiter, to: limit, on_record: visitAndDrop });
  } catch (error) {
    const { records } = error as { records?: number };
    throw new UnreadableError(fileProblems.unclosedQuote({ row: (records ?? 0) + 1 }));
  }
}

async function sheetsOf(bytes: Buffer, maxRows: number): Promise<Grid[]> {
  const sheetJs = await import('@e965/xlsx');
  let workbook: WorkBook;
  try {
    // `nodim` because some programs declare a size that covers only the header.
    workbook = sheetJs.read(await unpackArchive(bytes), {
      dense: true,
      nodim: true,
      cellNF: true,
      cellText: false,
      cellHTML: false,
      cellFormula: false,
      sheetRows: 2 * maxRows,
    });
  } catch (error) {
    throw error instanceof UnreadableError ? error : new UnreadableError(fileProblems.damaged());
  }

  const formats = sheetJs.SSF as {
    is_date(format: string): boolean;
    format(format: string, value: number, options: object): string;
  };
  const date1904 = workbook.Workbook?.WBProps?.date1904;
  const valueOf = (cell: CellObject | undefined): Value => {
    if (cell?.t === 'e') return '#ERROR';
    if (typeof cell?.v !== 'number') return cell?.v?.toString();
    return formats.is_date(String(cell.z ?? ''))
      ? formats.format('yyyy-mm-dd hh:mm:ss', cell.v, { date1904 })
      : cell.v;
  };
  return workbook.SheetNames.map((sheet) => {
    const data = (workbook.Sheets[sheet]?.['!data'] ?? []) as (CellObject[] | undefined)[];
    return {
      sheet,
      eachRow(limit, visit) {
        for (const row of data.slice(0, limit)) visit(Array.from(row ?? [], valueOf));
      },
    };
  });
}
