import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { postgresProgram } from '../../src/cli/cluster/postgres-programs.ts';
import { raw, sql } from '../../src/kernel/database/sql.ts';
import type { Suite } from '../support/compare.ts';
import { compare, memoryResult } from '../support/compare.ts';
import type { Request } from '../support/load.ts';
import { requestsPerSecond } from '../support/load.ts';
import { reservation } from '../support/requests.ts';
import { openRaffle } from '../support/seed-orders.ts';
import { onStage } from '../support/stage.ts';

const CLIENTS = 32;

const BARE_TABLES = `
  create schema bare;
  create table bare.buyers (id bigserial primary key, phone bigint not null unique);
  create table bare.orders (id bigserial primary key, buyer_id bigint not null references bare.buyers,
    status text not null, total_cents bigint not null, created_at timestamptz not null default now());
  create table bare.numbers (raffle_id int, number bigint, order_id bigint not null references bare.orders,
    primary key (raffle_id, number));
  create table bare.events (id bigserial primary key, type text not null, data jsonb not null)`;

async function pgbench(databaseUrl: string, seconds: number): Promise<number> {
  const options = [
    '-n',
    '-M',
    'prepared',
    '-c',
    `${CLIENTS}`,
    '-T',
    `${seconds}`,
    '-f',
    'bench/peers/reservation.sql',
  ];
  const { stdout } = await promisify(execFile)(postgresProgram('pgbench'), [
    ...options,
    databaseUrl,
  ]);
  return Number(/tps = ([\d.]+)/.exec(stdout)?.[1]);
}

/** Three random numbers for a new buyer, all on one raffle, against the bare transaction. */
export const reservations: Suite = (cluster, { rounds, seconds }) =>
  onStage(cluster, async ({ ctx, apiKey, databaseUrl, ...stage }) => {
    await ctx.db.sql.query(raw(BARE_TABLES));
    const raffleId = await openRaffle(ctx);
    const kermes = await stage.startKermes();

    let sent = 0;
    const request = (): Request => reservation(apiKey, raffleId, ++sent, 3);
    const isRight = (status: number): boolean => status === 201;

    const result = await compare(
      { work: `Reservations on one raffle, ${CLIENTS} clients`, unit: 'orders/s' },
      rounds,
      {
        Kermes: () =>
          requestsPerSecond({ url: kermes.url, connections: CLIENTS, seconds, request, isRight }),
        pgbench: () => pgbench(databaseUrl, seconds),
      },
    );

    const [stored] = await ctx.db.sql.query(sql`
      select (select count(*) from orders) as orders, (select count(*) from events) as events,
             (select count(*) from held_numbers) as numbers`);
    assert.deepEqual(stored, { orders: sent, events: sent, numbers: 3 * sent });
    return [result, memoryResult('Server memory after the reservations', kermes)];
  });
