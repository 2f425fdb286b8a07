import type { Context } from '../../src/kernel/context.ts';
import { tenantOf } from '../../src/kernel/context.ts';
import { sql } from '../../src/kernel/database/sql.ts';
import { createRaffle } from '../../src/products/raffles/raffles/create-raffle.ts';
import { switchSales } from '../../src/products/raffles/raffles/switch-sales.ts';

export async function openLargeRaffle(ctx: Context): Promise<string> {
  const { id } = await createRaffle(ctx, {
    title: 'Large',
    currency: 'MXN',
    priceCents: 5000,
    numberCount: 10_000_000,
  });
  await switchSales(ctx, id, 'publish');
  return id;
}

/** Paid orders of three numbers, a second apart. Only the rows that a list of orders reads. */
export async function seedOrders(ctx: Context, count: number): Promise<void> {
  const raffleId = await openLargeRaffle(ctx);
  await ctx.db.query(sql`
    with made as (
      select n, now() - (${count} - n) * interval '1.001 seconds' as at,
             lpad(to_hex(n), 32, '0')::uuid as id, '+52' || (9810000000 + n) as phone
      from generate_series(1, ${count}::int) n
    ), people as (
      insert into buyers (id, tenant_id, created_at, phone) select id, ${tenantOf(ctx)}, at, phone from made
    )
    insert into orders (id, tenant_id, created_at, updated_at, paid_at, code, raffle_id, status, qty, numbers,
                        total_cents, currency, channel, buyer_id, buyer_name, buyer_email, buyer_phone,
                        whatsapp_consent, age_confirmed)
    select id, ${tenantOf(ctx)}, at, at, at, lpad(upper(to_hex(n)), 8, 'Z'), ${raffleId}, 'paid', 3,
           array[3 * n, 3 * n + 1, 3 * n + 2], 15000, 'MXN', 'api', id, 'Ana Compradora',
           'buyer' || n || '@example.com', phone, true, true
    from made`);
  await ctx.db.query(sql`vacuum analyze`);
  await ctx.db.query(sql`checkpoint`);
}
