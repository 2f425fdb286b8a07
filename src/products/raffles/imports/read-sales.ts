import type { Instant } from '../../../kernel/clock.ts';
import { emailAddress, line } from '../../../kernel/validation.ts';
import type { RowProblem } from '../../../platform/imports/import-run.ts';
import { normalizePhone } from '../../../platform/privacy/phone.ts';
import { fileProblems } from '../../../platform/problems/file-problems.ts';
import { cellsOf, checkedBy, untilTooMany } from '../../../platform/spreadsheets/read-cells.ts';
import type { DateOrder } from '../../../platform/spreadsheets/read-date.ts';
import { provenDateOrder, readDate } from '../../../platform/spreadsheets/read-date.ts';
import { readMoney } from '../../../platform/spreadsheets/read-money.ts';
import type { TableRow, TableRows } from '../../../platform/spreadsheets/table.ts';
import { UnreadableError } from '../../../platform/spreadsheets/table.ts';
import { fieldProblems } from '../../../wording/field-problems.ts';
import { salesFileProblems } from '../problems/sales-file-problems.ts';
import { priceOf } from '../raffles/offer.ts';
import type { Raffle } from '../raffles/raffle.entity.ts';
import type { SaleColumn } from './sale-columns.ts';
import { readNumbers, readStatus } from './sale-columns.ts';

const MAX_AMOUNT_CENTS = 10 ** 11;
const shortText = line(120);

export interface Sale {
  row: number;
  numbers: number[];
  name: string;
  phone: string;
  email: string | null;
  reference: string | null;
  isPaid: boolean;
  totalCents: number;
  soldAt: Instant;
}

interface Reading {
  raffle: Raffle;
  now: Instant;
  dateOrder: DateOrder | null;
  /** Without a status column every sale is paid; with one, an empty cell says nothing. */
  hasStatus: boolean;
  problems: RowProblem[];
}

/** Turns rows into sales, and lists what is wrong with each row that is not one. */
export async function readSales(
  rows: TableRows<SaleColumn>,
  given: Pick<Reading, 'raffle' | 'now' | 'dateOrder'>,
): Promise<{ sales: Sale[]; problems: RowProblem[] }> {
  const reading: Reading = {
    ...given,
    dateOrder: given.dateOrder ?? (await provenDateOrder(await rows.cellsIn('date'))),
    hasStatus: await rows.hasAnyIn('status'),
    problems: [],
  };
  const { problems, raffle } = reading;
  const rowOfNumber = new Int32Array(raffle.numberCount);
  const sales: Sale[] = [];

  for await (const row of untilTooMany(problems, rows)) {
    const sale = isNoSale(row) ? null : readSale(row, reading);
    if (!sale) continue;
    for (const number of sale.numbers) {
      const earlier = rowOfNumber[number - raffle.firstNumber];
      rowOfNumber[number - raffle.firstNumber] ||= row.line;
      if (!earlier) continue;
      problems.push({
        row: row.line,
        column: 'numbers',
        problem: salesFileProblems.alsoInRow({ number, row: earlier }),
      });
      break;
    }
    sales.push(sale);
  }
  return { sales, problems };
}

/** A number that nobody has bought, a line of totals, or a note below the table. */
function isNoSale({ cells }: TableRow<SaleColumn>): boolean {
  if (cells.phone !== undefined) return false;
  const isTotal = Object.values(cells).some((value) =>
    /^(sub)?tota(l|is|les)\b/i.test(String(value)),
  );
  const hasNoBuyer = cells.name === undefined && cells.email === undefined;
  const isUnsold = hasNoBuyer && !/^(paid|pag)/i.test(String(cells.status));
  return isTotal || isUnsold;
}

function readSale(tableRow: TableRow<SaleColumn>, reading: Reading): Sale | null {
  const { raffle, now, problems } = reading;
  const cell = cellsOf(tableRow, problems);
  if (!cell) return null;

  const status = cell('status', readStatus, reading.hasStatus) ?? 'paid';
  if (status === 'void') return null;
  const numbers = cell('numbers', (value) => readNumbers(value, raffle), true);
  const listPrice = priceOf(raffle, numbers?.length ?? 0);
  const name = cell('name', checkedBy(shortText), true);
  const phone = cell('phone', (value) => readPhone(value, raffle), true);
  const details = {
    email: cell('email', checkedBy(emailAddress)) ?? null,
    reference: cell('reference', checkedBy(shortText)) ?? null,
    totalCents: cell('amount', (value) => readAmount(value, raffle, listPrice)) ?? listPrice,
    soldAt: cell('date', (value) => readPastDate(value, reading)) ?? now,
  };
  return numbers && name && phone
    ? { row: tableRow.line, numbers, name, phone, isPaid: status === 'paid', ...details }
    : null;
}

function readPhone(value: string | number, { country }: Raffle): string {
  const text = String(value).replace(/^(\d+)\.0$/, '$1');
  if (/^[\d.,]+E\+?\d+$/i.test(text)) throw new UnreadableError(fileProblems.scientificNotation());
  const phone = normalizePhone(text.slice(0, 60), country);
  if (!phone) throw new UnreadableError(salesFileProblems.notPhone({ country }));
  return phone;
}

function readAmount(value: string | number, { currency }: Raffle, listPrice: number): number {
  const cents = readMoney(value, currency, listPrice);
  if (cents < 1 || cents > MAX_AMOUNT_CENTS)
    throw new UnreadableError(salesFileProblems.amountOutOfRange());
  return cents;
}

function readPastDate(value: string | number, { raffle, dateOrder, now }: Reading): Instant {
  const date = readDate(value, raffle.timeZone, dateOrder);
  if (date > now) throw new UnreadableError(fieldProblems.inFuture());
  return date;
}
