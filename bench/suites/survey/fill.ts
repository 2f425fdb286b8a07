import { setTimeout as sleep } from 'node:timers/promises';
import { catalog } from '../../../src/app.ts';
import { transaction } from '../../../src/kernel/context.ts';
import { sql } from '../../../src/kernel/database/sql.ts';
import type { Surface } from '../../../src/kernel/rest/surface.ts';
import { createDemoKey } from '../../../src/platform/demo/create-demo.ts';
import { WebhookDelivery } from '../../../src/platform/webhooks/deliveries/delivery.entity.ts';
import { invoicePaid } from '../../../src/products/invoices/events.ts';
import { reportReady } from '../../../src/products/lotteries/events.ts';
import { orderCreated } from '../../../src/products/raffles/orders/order.events.ts';
import { recordMany, withReceiver } from '../../support/delivery-stage.ts';
import { Owner } from '../../support/owner.ts';
import { seedOrders, seedSales, settle } from '../../support/seed-orders.ts';
import type { Stage } from '../../support/stage.ts';
import { importInvoices, invoicesFile } from '../bulk/school.ts';
import { gamesFile, importGames, seedDraws } from '../bulk/wallet.ts';

export interface Filled {
  /** The ids of the large raffle and the large wallet. */
  largest: { raffles: string; wallets: string };
  receiverUrl: string;
  keys: Map<Surface, string>;
}

/** These orders, and a third as many deliveries, games and invoices. The owner becomes an operator. */
export async function fill(stage: Stage, orders: number): Promise<Filled> {
  const { ctx } = stage;
  const third = Math.round(orders / 3);
  const raffleId = await seedOrders(ctx, orders);
  await seedSales(ctx, raffleId);
  await seedDraws(ctx);

  const hooks = await withReceiver(stage);
  for (const type of [orderCreated, reportReady, invoicePaid]) {
    await hooks.addEndpoints(1, '/', type);
    await recordMany(ctx, type, type === orderCreated ? third : 1, 1000);
  }

  const owner = await Owner.on(stage);
  const walletId = await owner.make('wallet', 'createWallet(name: "Large")');
  await importGames(owner, walletId, await owner.upload(gamesFile(third)));
  await importInvoices(owner, await owner.upload(invoicesFile(third)));
  while ((await ctx.db.acrossTenants.em.count(WebhookDelivery, { status: 'pending' })) > 0)
    await sleep(200);
  await owner.leave();
  await settle(ctx);

  await ctx.db.sql.query(
    sql`update users set is_operator = true where email = ${stage.demo.owner.email}`,
  );
  const keys = new Map<Surface, string>();
  for (const surface of catalog.surfaces) {
    keys.set(surface, await transaction(ctx, (tx) => createDemoKey(tx, surface)));
  }
  const largest = { raffles: raffleId, wallets: walletId };
  return { largest, receiverUrl: hooks.receiverUrl, keys };
}
