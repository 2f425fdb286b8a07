import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as XLSX from '@e965/xlsx';
import { parse } from 'csv-parse/sync';
import { zipSync } from 'fflate';
import { MINUTE } from '../../../src/kernel/clock.ts';
import { readDate } from '../../../src/platform/spreadsheets/read-date.ts';
import { readMoney } from '../../../src/platform/spreadsheets/read-money.ts';
import { readNumbers } from '../../../src/products/raffles/imports/sale-columns.ts';
import { bootKermes } from '../../support/kermes.ts';
import { phoneOf } from '../../support/organization.ts';
import { CONNECT_WHATSAPP, WHATSAPP, whatsAppStandIn } from '../../support/stand-ins.ts';

const kermes = await bootKermes({
  role: 'all',
  env: { KERMES_WHATSAPP_URL: (await whatsAppStandIn()).origin },
});
const org = await kermes.newOrganization();

const CLEAN = `numbers,name,phone,email,status,total,date
7,María Pérez,9811234567,maria@example.com,paid,25.00,2026-03-25
"12, 13, 14",José Ñúñez,9817654321,,paid,1234.50,2026-04-02 18:30
20,Luz,9810001111,,pending,25.00,2026-04-03
`;

async function importedOrders(bytes, options = {}) {
  const raffleId = await org.openRaffle();
  const { status, problems } = await org.importSales(raffleId, bytes, options);
  assert.deepEqual([status, problems], ['SUCCEEDED', []]);
  const orders = await org.api.read(`/v1/orders?raffle_id=${raffleId}&include=buyer_pii`);
  return orders.map(({ numbers, buyer, status: state, total_cents, created_at }) => [
    numbers,
    buyer,
    state,
    total_cents,
    created_at,
  ]);
}

const download = async (...request) =>
  parse(await (await fetch(await org.exportUrl(...request))).text(), { bom: true, columns: true });

test('a dry run changes nothing; the import then makes orders, tickets and sales, and no message', async () => {
  const own = await kermes.newOrganization();
  await own.owner.run(CONNECT_WHATSAPP, { input: WHATSAPP });
  const summary = {
    paidOrders: 2,
    pendingOrders: 1,
    numbers: 5,
    paidCents: 125_950,
    skippedRows: 0,
  };
  assert.deepEqual(await own.importSales(own.raffleId, CLEAN, { dryRun: true }), {
    status: 'SUCCEEDED',
    written: 0,
    problems: [],
    summary,
  });
  assert.deepEqual(await own.api.read('/v1/orders'), []);

  assert.deepEqual(await own.importSales(own.raffleId, CLEAN), {
    status: 'SUCCEEDED',
    written: 3,
    problems: [],
    summary,
  });
  const { sold, reserved } = await own.api.read(`/v1/raffles/${own.raffleId}/availability`);
  const days = (await own.api.read('/v1/sales?group_by=day&time_zone=America/Mexico_City')).map(
    ({ day, net_cents }) => [day, net_cents],
  );
  assert.deepEqual(
    [sold, reserved, days],
    [
      4,
      1,
      [
        ['2026-03-25', 2500],
        ['2026-04-02', 123_450],
      ],
    ],
  );
  assert.deepEqual(await kermes.sql('table whatsapp_messages'), []);
  assert.match(
    (await own.importSales(own.raffleId, CLEAN)).problems[0].message,
    /7 is already reserved or sold/,
  );
});

test('a file as people save it gives the same orders as the clean one', async () => {
  const expected = await importedOrders(CLEAN);
  assert.equal(expected[1][4], '2026-04-03T00:30:00.000Z');

  const typed = [
    '\uFEFFRifa de la kermés;;;;;;',
    ';;;;;;',
    ' NÚMEROS ;Nombre completo;Teléfono;Correo;Estatus;Monto ($);Fecha;Vendedor',
    '="007";María  Pérez ;044 981 123 4567;Maria@Example.com;Pagado;$25;25/03/2026;x',
    '8;;;;;;',
    '',
    '12-14;José Ñúñez;+52 1 981 765 4321;;SÍ;1.234,50;2/4/26 6:30 p. m.;',
    '15;Ana;9810002222;;cancelado;;',
    '20;Luz;(981) 000-1111;;apartado;25,00;3 de abril de 2026;',
    'TOTAL;;;;;1.284,50;',
  ];
  assert.deepEqual(await importedOrders(typed.join('\r\n')), expected);

  const date = (text) => ({
    t: 'n',
    v: (Date.parse(`${text}Z`) - Date.parse('1899-12-30')) / 86_400_000,
    z: 'm/d/yy h:mm',
  });
  const book = XLSX.utils.book_new();
  XLSX.utils.book_append_sheet(book, XLSX.utils.aoa_to_sheet([['Notas']]), 'Notas');
  const rows = [
    ['Ventas'],
    [],
    ['Boleto', 'Nombre', 'Celular', 'E-mail', 'Pagado', 'Importe', 'Fecha'],
    [7, 'María Pérez', 9_811_234_567, 'maria@example.com', true, 25, date('2026-03-25T00:00')],
    ['12 13 y 14', 'José Ñúñez', '981-765-4321', null, true, 1234.5, date('2026-04-02T18:30')],
    [20, 'Luz', 9_810_001_111, null, false, 25, date('2026-04-03T00:00')],
  ];
  XLSX.utils.book_append_sheet(book, XLSX.utils.aoa_to_sheet(rows), 'Ventas');
  assert.deepEqual(
    await importedOrders(XLSX.write(book, { type: 'buffer', bookType: 'xlsx' })),
    expected,
  );
});

test('problems are listed by row, and then nothing is imported', async () => {
  const raffleId = await org.openRaffle();
  const rows = [
    'numbers,name,phone,total,date',
    '1,Ana,9811234567',
    '1,Bea,9811234567',
    '1000,Cy,123',
    '3,,9811234567,R$ 25',
    '4,Di,9.81123E+09,,03/04/2026',
    '5,Pérez, Eva,9811234567,25,2026-01-01',
  ];
  const { status, problems } = await org.importSales(raffleId, rows.join('\n'));
  assert.equal(status, 'FAILED');
  const expected = [
    /^3 numbers 1 is also in row 2/,
    /^4 numbers must be from 0 to 999/,
    /^4 phone/,
    /^5 name is empty/,
    /^5 amount is not an amount in MXN/,
    /^6 phone .*scientific/,
    /^6 date .*day or the month first/,
    /^7 null has more cells/,
  ];
  assert.equal(problems.length, expected.length);
  problems.forEach(({ row, column, message }, index) =>
    assert.match(`${row} ${column} ${message}`, expected[index]),
  );
  assert.deepEqual(await org.api.read(`/v1/orders?raffle_id=${raffleId}`), []);

  const [order] = await importedOrders('numbers,name,phone,date\n4,Di,9811234567,03/04/2026', {
    dateOrder: 'DAY_FIRST',
  });
  assert.match(order[4], /^2026-04-03/);
});

test('a file that cannot be read says why', async () => {
  const files = [
    [/No heading was found for: phone/, 'numbers,name\n1,Ana'],
    [/Save it as "CSV UTF-8"/, Buffer.from(CLEAN, 'latin1')],
    [/Row 3 opens a quotation mark/, 'numbers,name,phone\n1,Ana,9811234567\n2,"Bea,9811234567\n'],
    [
      /unpacks to more than 100 MB/,
      zipSync({ 'xl/workbook.xml': new Uint8Array(101 * 2 ** 20) }, { level: 1 }),
    ],
  ];
  for (const [message, bytes] of files)
    assert.match((await org.importSales(org.raffleId, bytes)).problems[0].message, message);
});

test('amounts, dates and numbers are read in their usual spellings, and never guessed', () => {
  for (const text of [
    'R$ 1.234,56',
    'R$1234,56',
    '1,234.56',
    '1 234,56',
    '1234.560',
    'BRL 1234.56',
  ])
    assert.equal(readMoney(text, 'BRL', 0), 123_456, text);
  assert.deepEqual(
    [readMoney('1.500', 'BRL', 150_000), readMoney('1.500', 'BRL', 150)],
    [150_000, 150],
  );
  for (const text of ['1.500', '-5', '(5)', '1,2,3', 'US$ 5', '1.234.56'])
    assert.throws(() => readMoney(text, 'BRL', 7), text);

  for (const text of [
    '2026/3/5',
    '20260305',
    '05-Mar-26',
    'March 5, 2026',
    'martes, 5 de março de 2026',
    '5.3.2026',
    '46086',
    '2026-03-05T03:00:00Z',
    '2026-03-05 08:30:00,000+0530',
    '04/03/2026 24:00',
  ]) {
    assert.equal(
      readDate(text, 'America/Sao_Paulo', 'day_first'),
      '2026-03-05T03:00:00.000Z',
      text,
    );
  }
  for (const text of ['31/02/2026', '123', 'ayer', '05/03/2026 10:61', '2026-03-05T03:00+25:00'])
    assert.throws(() => readDate(text, 'UTC', 'day_first'), text);

  const raffle = { firstNumber: 0, numberCount: 10_000 };
  assert.deepEqual(
    [readNumbers('1.234', raffle), readNumbers('123,456', raffle), readNumbers('7.0', raffle)],
    [[1234], [123, 456], [7]],
  );
  assert.throws(() => readNumbers('1,234', raffle), {
    problem: { code: 'salesFile.ambiguousNumbers', values: { digits: '1,234', asOne: 1234 } },
  });
});

test("in an export, 007 stays 007 and a buyer's text stays text", async () => {
  const raffleId = await org.openRaffle();
  const order = await org.buy(
    { numbers: [7], buyer_name: '=HYPERLINK("x");@cmd', external_ref: '0042' },
    { raffleId },
  );
  await org.do('refundOrder', (await org.buy({ numbers: [8, 9] }, { raffleId })).id);

  const [row] = await download('ORDERS', raffleId, ['BUYER_PII']);
  assert.deepEqual(
    [row.numbers, row.reference, row.phone, row.name, row.total],
    ['="007"', '="0042"', '="+529811234567"', `'=HYPERLINK("x");@cmd`, '25.00'],
  );
  const [ticket, ...others] = await download('TICKETS', raffleId);
  assert.deepEqual([ticket.number, ticket.phone, others], ['="007"', '********67', []]);
  assert.ok(ticket.order_code.includes(order.code));
  assert.deepEqual(
    (await download('SALES', raffleId)).map(({ amount }) => amount),
    ['25.00', '50.00', '-50.00'],
  );

  const exported = await (
    await fetch(await org.exportUrl('ORDERS', raffleId, ['BUYER_PII']))
  ).text();
  const [[numbers, buyer]] = await importedOrders(exported);
  assert.deepEqual([numbers, buyer.name], [[7], '=HYPERLINK("x");@cmd']);
});

test('an export with personal data logs each person, needs the role, and its link expires', async () => {
  const own = await kermes.newOrganization();
  const rows = Array.from({ length: 2100 }, (_, index) => `${index},Buyer,${phoneOf(index)}`);
  await own.importSales(own.raffleId, ['numbers,name,phone', ...rows].join('\n'));
  const logged = async () =>
    (
      await kermes.sql(
        "select person_id from pii_access_log where tenant_id = $1 and via = 'export' and actor_kind = 'user'",
        [own.id],
      )
    ).length;
  const linesOf = async (url) =>
    new Set((await (await fetch(url)).text()).trim().split('\r\n')).size;

  assert.deepEqual([await linesOf(await own.exportUrl('ORDERS')), await logged()], [2101, 0]);
  const url = await own.exportUrl('TICKETS', own.raffleId, ['BUYER_PII']);
  assert.deepEqual([await linesOf(url), await logged()], [2101, 2100]);
  await assert.rejects(
    own.exportUrl('ORDERS', null, ['BUYER_PII'], await own.addMember('VIEWER')),
    /forbidden/,
  );
  kermes.clock.advance(5 * MINUTE);
  assert.equal((await fetch(url)).status, 422);
});
