import { range } from '../../src/kernel/collections.ts';
import type { Context } from '../../src/kernel/context.ts';
import { tenantOf, transaction } from '../../src/kernel/context.ts';
import type { Sql } from '../../src/kernel/database/sql.ts';
import { sql } from '../../src/kernel/database/sql.ts';
import { NumberPool } from '../../src/products/raffles/numbers/number-pool.ts';
import { createRaffle } from '../../src/products/raffles/raffles/create-raffle.ts';
import { lockRaffle } from '../../src/products/raffles/raffles/lock-raffle.ts';
import { switchSales } from '../../src/products/raffles/raffles/switch-sales.ts';

export function openRaffle(ctx: Context, numberCount = 10_000_000): Promise<string> {
  return transaction(ctx, async (tx) => {
    const { id } = await createRaffle(tx, {
      title: 'Large',
      currency: 'MXN',
      priceCents: 5000,
      holdMinutes: 24 * 60,
      numberCount,
    });
    await switchSales(tx, id, 'publish');
    return id;
  });
}

/** Foreign keys and triggers are off, as checking them takes most of the time. */
export function seed(ctx: Context, statement: Sql): Promise<void> {
  return transaction(ctx, async ({ db }) => {
    await db.sql.query(sql`set local session_replication_role = replica`);
    await db.sql.query(statement);
  });
}

export async function settle({ db }: Context): Promise<void> {
  await db.sql.query(sql`vacuum analyze`);
  await db.sql.query(sql`checkpoint`);
}

/**
 * Orders of three numbers, evenly over a year: nine in ten paid, the rest expired, and a hundred
 * cancelled. Only the rows that a list of orders reads. Returns their raffle.
 */
export async function seedOrders(ctx: Context, count: number): Promise<string> {
  const raffleId = await openRaffle(ctx);
  await seed(
    ctx,
    sql`
    with made as (
      select n, now() - (${count} - n) * interval '365.01 days' / ${count}::int as at,
             lpad(to_hex(n), 32, '0')::uuid as id, '+52' || (9810000000 + n) as phone,
             case when n % (${count}::int / 100) = 1 then 'cancelled' when n % 10 = 5 then 'expired' else 'paid' end as status
      from generate_series(1, ${count}::int) n
    ), people as (
      insert into buyers (id, tenant_id, created_at, phone) select id, ${tenantOf(ctx)}, at, phone from made
    )
    insert into orders (id, tenant_id, created_at, updated_at, paid_at, code, raffle_id, status, qty, numbers,
                        total_cents, currency, channel, buyer_id, buyer_name, buyer_email, buyer_phone,
                        whatsapp_consent, age_confirmed)
    select id, ${tenantOf(ctx)}, at, at, case status when 'paid' then at end, lpad(upper(to_hex(n)), 8, 'Z'), ${raffleId}, status, 3,
           array[3 * n, 3 * n + 1, 3 * n + 2], 15000, 'MXN', 'api', id, 'Ana Compradora',
           'buyer' || n || '@example.com', phone, true, true
    from made`,
  );
  return raffleId;
}

interface Holds {
  count: number;
  /** The first of their numbers. */
  from: number;
  /** Null for holds that last a day. */
  lapseEveryMs: number | null;
}

/** Pending orders of one number each, which can be cancelled or expire. Returns their raffle. */
export async function seedHolds(
  ctx: Context,
  { count, from, lapseEveryMs }: Holds,
): Promise<string> {
  const raffleId = await openRaffle(ctx);
  const numbers = range(from, from + count - 1);
  await transaction(ctx, async (tx) => {
    const pool = await NumberPool.open(tx, await lockRaffle(tx, raffleId));
    await pool.preload(numbers);
    pool.take(numbers);
    await pool.holdFor([]);
  });
  await seed(
    ctx,
    sql`
    with made as (
      select number, lpad(to_hex(n), 32, '0')::uuid as id, '+52' || (9810000000 + n) as phone,
             now() + coalesce(n * ${lapseEveryMs}::int * interval '1 ms', interval '1 day') as expires_at, n
      from unnest(${numbers}::int[]) with ordinality as held(number, n)
    ), people as (
      insert into buyers (id, tenant_id, created_at, phone) select id, ${tenantOf(ctx)}, now(), phone from made
    ), holds as (
      insert into held_numbers (raffle_id, tenant_id, order_id, number) select ${raffleId}, ${tenantOf(ctx)}, id, number from made
    )
    insert into orders (id, tenant_id, created_at, updated_at, expires_at, code, raffle_id, status, qty, numbers,
                        total_cents, currency, channel, buyer_id, buyer_name, buyer_phone, whatsapp_consent, age_confirmed)
    select id, ${tenantOf(ctx)}, now(), now(), expires_at, lpad(upper(to_hex(n)), 8, 'Z'), ${raffleId}, 'pending', 1,
           array[number], 5000, 'MXN', 'api', id, 'Ana Compradora', phone, true, true
    from made`,
  );
  return raffleId;
}

/** For each paid order of the raffle, its payment, an event and its first ticket. */
export async function seedSales(ctx: Context, raffleId: string): Promise<void> {
  const paid = sql`from orders where raffle_id = ${raffleId} and status = 'paid'`;
  await Promise.all([
    ctx.db.sql.query(sql`
      insert into money_movements (id, tenant_id, created_at, product, account_id, subject_id, kind, amount_cents, currency, method)
      select id, tenant_id, created_at, 'raffles', raffle_id, id, 'payment', total_cents, currency, 'manual' ${paid}`),
    seed(
      ctx,
      sql`
      with issued as (
        insert into tickets (id, tenant_id, created_at, raffle_id, order_id, number, code)
        select id, tenant_id, created_at, raffle_id, id, numbers[1], code ${paid}
      )
      insert into events (id, tenant_id, created_at, product, type, body, is_test, position)
      select 'evt_' || replace(id::text, '-', ''), tenant_id, created_at, 'raffles', 'payment.confirmed',
             (select body from events limit 1), false, nextval('event_positions') ${paid}`,
    ),
  ]);
}
