import assert from 'node:assert/strict';
import { test } from 'node:test';
import 'reflect-metadata';
import * as fc from 'fast-check';
import { zipSync } from 'fflate';
import { KermesError } from '../../src/kernel/errors.ts';
import { normalizePhone } from '../../src/platform/privacy/phone.ts';
import { findTable } from '../../src/platform/spreadsheets/find-table.ts';
import { gridsOf } from '../../src/platform/spreadsheets/grids.ts';
import { readCount } from '../../src/platform/spreadsheets/read-cells.ts';
import { readDate } from '../../src/platform/spreadsheets/read-date.ts';
import { readMoney } from '../../src/platform/spreadsheets/read-money.ts';
import { UnreadableError } from '../../src/platform/spreadsheets/table.ts';
import { readNumbers, SALES_TABLE } from '../../src/products/raffles/imports/sale-columns.ts';
import { parseWithinLimits } from '../../src/transport/graphql/document-limits.ts';

const runs = { seed: 1, numRuns: 3000 };
const joined = (...pieces) =>
  fc
    .array(fc.oneof(fc.constantFrom(...pieces), fc.nat(40).map(String), fc.nat(3000).map(String)), {
      maxLength: 12,
    })
    .map((parts) => parts.join(''));
const cell = fc.oneof(
  joined('.', ',', '-', '/', ':', ' ', '+', 'T', 'Z', 'e', 'R$', 'mar', ' de ', 'pm', '0', '55'),
  fc.string({ unit: 'binary' }),
  fc.double({ noNaN: true, noDefaultInfinity: true }),
);

/** A parser gives a sound value, or refuses in words for the user. */
function fuzz(input, parse, isSound, options = runs) {
  let accepted = 0;
  const property = fc.property(input, async (given) => {
    try {
      assert.ok(isSound(await parse(given)));
      accepted++;
    } catch (error) {
      if (!(error instanceof UnreadableError || error instanceof KermesError)) throw error;
    }
  });
  return fc.assert(property, options).then(() => assert.ok(accepted > 0));
}

test('any cell is read as a sound value or refused', async () => {
  const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
  await fuzz(cell, (value) => readMoney(value, 'BRL'), isCount);
  await fuzz(cell, readCount, isCount);
  await fuzz(
    cell,
    (value) => readDate(value, 'America/Sao_Paulo', null),
    (instant) => /^\d{4}-/.test(instant) && new Date(instant).toISOString() === instant,
  );
  await fuzz(
    cell,
    (value) => readNumbers(value, { firstNumber: 1, numberCount: 999 }),
    (numbers) => numbers.every((number) => isCount(number) && number >= 1 && number <= 999),
  );
  await fuzz(
    cell,
    (value) => normalizePhone(String(value), 'MX'),
    (phone) => phone === null || normalizePhone(phone, 'BR') === phone,
  );
});

test('any text or HTML is read as a table or refused', () => {
  const text = joined(
    'numbers,name,phone\n',
    '<table><tr><td>number<td>name<td>phone',
    '<tr>',
    '<td colspan=99999>',
    '<td rowspan=3>',
    '</table>',
    '"',
    ',',
    ';',
    '\n',
    '\r',
    '\0',
  );
  const read = async (content) => findTable(await gridsOf(Buffer.from(content), 100), SALES_TABLE);
  return fuzz(text, read, (rows) => rows.every((row) => JSON.parse(row).line > 1), {
    ...runs,
    numRuns: 500,
  });
});

test('any GraphQL document is within the limits or refused', () => {
  const text = joined(
    '{ a ',
    '}',
    '...F ',
    'fragment F on T ',
    '{ ...F }',
    '{ a }',
    '(b: [',
    '])',
    '"',
    'x: ',
  );
  return fuzz(text, parseWithinLimits, () => true);
});

test('an archive that hides its size is refused without being unpacked', async () => {
  const bomb = Buffer.from(
    zipSync({ 'xl/workbook.xml': new Uint8Array(101 * 2 ** 20) }, { level: 1 }),
  );
  bomb.writeUInt32LE(1000, 22);
  bomb.writeUInt32LE(1000, bomb.lastIndexOf('PK\x01\x02') + 24);
  await import('@e965/xlsx');
  const before = process.memoryUsage().arrayBuffers;
  await assert.rejects(gridsOf(bomb, 100), /damaged/);
  assert.ok(process.memoryUsage().arrayBuffers - before < 10 * 2 ** 20);
});
