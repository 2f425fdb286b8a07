import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { DAY, HOUR, toInstant } from '../../../src/kernel/clock.ts';
import { bootKermes } from '../../support/kermes.ts';

const kermes = await bootKermes();
const sums = (rows) =>
  rows.map(({ currency, gross_cents, refunded_cents, net_cents }) => [
    currency,
    gross_cents,
    refunded_cents,
    net_cents,
  ]);

test('sales are exact past 2^31 cents, for each currency and raffle', async () => {
  const org = await kermes.newOrganization();
  const large = await org.openRaffle({ priceCents: 3_000_000_001 });
  await org.buy({ quantity: 3 }, { raffleId: large });
  await org.buy();
  await org.reserve();
  await org.buy(
    { buyer_phone: '31987654321' },
    { raffleId: await org.openRaffle({ currency: 'BRL' }) },
  );

  assert.deepEqual(sums(await org.api.read('/v1/sales')), [
    ['BRL', 2500, 0, 2500],
    ['MXN', 9_000_005_003, 0, 9_000_005_003],
  ]);
  assert.deepEqual(sums(await org.api.read(`/v1/sales?raffle_id=${large}`)), [
    ['MXN', 9_000_000_003, 0, 9_000_000_003],
  ]);
  const byRaffle = await org.api.readAll('/v1/sales?group_by=raffle&limit=1');
  assert.deepEqual(
    byRaffle.map(({ net_cents }) => net_cents),
    [5000, 9_000_000_003, 2500],
  );
});

test('the ledger refuses changes', async () => {
  for (const statement of [
    'update money_movements set amount_cents = 1',
    'delete from money_movements',
    'truncate money_movements',
  ]) {
    await assert.rejects(kermes.sql(statement), /append-only/);
  }
});

test('any period and time zone gives the sum of its movements', async () => {
  const org = await kermes.newOrganization();
  const start = Date.parse('2026-03-01T00:00:00Z');
  const moment = fc
    .tuple(fc.nat(72), fc.oneof(fc.constantFrom(0, 1, HOUR - 1), fc.nat(HOUR)))
    .map(([hour, ms]) => start + hour * HOUR + ms);
  const movements = await fc.sample(
    fc.record({
      at: moment,
      kind: fc.constantFrom('payment', 'refund'),
      cents: fc.integer({ min: 1, max: 10 ** 9 }),
    }),
    { seed: 3, numRuns: 400 },
  );
  await kermes.sql(
    `insert into money_movements (id, tenant_id, created_at, product, account_id, subject_id, kind, amount_cents, currency, method)
     select gen_random_uuid(), $1, to_timestamp(at / 1000.0), 'raffles', $2, gen_random_uuid(), kind, cents, 'MXN', 'manual'
     from json_to_recordset($3) as given(at bigint, kind text, cents bigint)`,
    [org.id, org.raffleId, JSON.stringify(movements)],
  );

  const zones = { UTC: 0, 'America/Mexico_City': -6 * HOUR, 'Asia/Kolkata': 5.5 * HOUR };
  const netByDay = (from, to, offset) => {
    const days = {};
    for (const { at, kind, cents } of movements.filter(
      (movement) => movement.at >= from && movement.at <= to,
    )) {
      const day = toInstant(at + offset).slice(0, 10);
      days[day] = (days[day] ?? 0) + (kind === 'payment' ? cents : -cents);
    }
    return days;
  };
  const reported = async (query) =>
    Object.fromEntries(
      (await org.api.read(`/v1/sales?group_by=day&${query}`)).map(({ day, net_cents }) => [
        day,
        net_cents,
      ]),
    );

  const length = fc.oneof(fc.nat(HOUR), fc.nat(2 * DAY));
  const property = fc.property(
    moment,
    length,
    fc.constantFrom(...Object.keys(zones)),
    async (from, ms, zone) => {
      const query = `from=${toInstant(from)}&to=${toInstant(from + ms)}&time_zone=${zone}`;
      assert.deepEqual(await reported(query), netByDay(from, from + ms, zones[zone]));
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 80 });

  const localDay = start + DAY + 6 * HOUR;
  assert.deepEqual(
    await reported('from=2026-03-02&to=2026-03-02&time_zone=America/Mexico_City'),
    netByDay(localDay, localDay + DAY - 1, -6 * HOUR),
  );
});
