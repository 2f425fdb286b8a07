import assert from 'node:assert/strict';
import { Client } from 'undici';
import { range } from '../../src/kernel/collections.ts';
import type { Context } from '../../src/kernel/context.ts';
import { transaction } from '../../src/kernel/context.ts';
import { sql } from '../../src/kernel/database/sql.ts';
import { NumberPool } from '../../src/products/raffles/numbers/number-pool.ts';
import { lockRaffle } from '../../src/products/raffles/raffles/lock-raffle.ts';
import { lastNumberOf } from '../../src/products/raffles/raffles/raffle.entity.ts';
import type { Suite } from '../support/compare.ts';
import { compare } from '../support/compare.ts';
import { send } from '../support/load.ts';
import { reservation } from '../support/requests.ts';
import { openRaffle, seed } from '../support/seed-orders.ts';
import { onStage } from '../support/stage.ts';

const CLIENTS = 32;
/** What a raffle of 10,000 has left at 99%, in whole turns of the clients. */
const ORDERS_EACH = 96;
const TURNS = 10;

/** Takes all but every hundredth number, for an order that does not exist. */
async function fill(ctx: Context, raffleId: string): Promise<string> {
  const raffle = await transaction(ctx, async (tx) => {
    const locked = await lockRaffle(tx, raffleId);
    const pool = await NumberPool.open(tx, locked);
    for (let number = locked.firstNumber; number <= lastNumberOf(locked); number++) {
      if (number % 100 !== 0) pool.take([number]);
    }
    await pool.holdFor([]);
    return locked;
  });
  await seed(
    ctx,
    sql`
    insert into held_numbers (raffle_id, tenant_id, order_id, number)
    select ${raffleId}, ${raffle.tenantId}, ${raffleId}, n
    from generate_series(${raffle.firstNumber}::int, ${lastNumberOf(raffle)}) n where n % 100 <> 0`,
  );
  return raffleId;
}

/** Bursts of one random number each. A small raffle lasts for one burst, so each has its own. */
export const nearlyFull: Suite = (cluster, { rounds, scale }) =>
  onStage(cluster, async ({ ctx, apiKey, ...stage }) => {
    const kermes = await stage.startKermes();
    const clients = range(1, CLIENTS).map(() => new Client(kermes.url));
    let sent = 0;

    const bursts = (nextRaffle: () => Promise<string>) => async (): Promise<number> => {
      let elapsed = 0;
      for (let turn = 0; turn < TURNS; turn++) {
        const raffleId = await nextRaffle();
        const started = performance.now();
        const reserve = async (client: Client): Promise<void> => {
          for (let made = 0; made < ORDERS_EACH / CLIENTS; made++) {
            const { status } = await send(client, reservation(apiKey, raffleId, ++sent, 1));
            assert.equal(status, 201);
          }
        };
        await Promise.all(clients.map(reserve));
        elapsed += performance.now() - started;
      }
      return (TURNS * ORDERS_EACH) / (elapsed / 1000);
    };

    const results = [];
    for (const size of [10_000, 10_000_000 * scale]) {
      const fresh = async (): Promise<string> => fill(ctx, await openRaffle(ctx, size));
      const lasting = size >= 1_000_000 ? await fresh() : null;
      const work = `Reservations in a raffle of ${size.toLocaleString('en')}`;
      results.push(
        await compare({ work, unit: 'orders/s' }, rounds, {
          '99% taken': bursts(async () => lasting ?? fresh()),
          Empty: bursts(() => openRaffle(ctx, size)),
        }),
      );
    }
    await Promise.all(clients.map((client) => client.close()));
    return results;
  });
