import type { Instant } from '../../../kernel/clock.ts';
import { now } from '../../../kernel/clock.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { transaction } from '../../../kernel/context.ts';
import { updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { fact, recordEvents } from '../../../platform/events/record-events.ts';
import { NumberPool } from '../numbers/number-pool.ts';
import { lockRaffle } from '../raffles/lock-raffle.ts';
import type { Raffle } from '../raffles/raffle.entity.ts';
import { lockOrder } from './find-orders.ts';
import { nextOrderStatus, Order } from './order.entity.ts';
import { orderCancelled, orderExpired, orderPayload } from './order.events.ts';

const BATCH_SIZE = 500;

type Ending = 'expire' | 'cancel';

export async function cancelOrder(tx: Transaction, id: string): Promise<Order> {
  const { order, raffle } = await lockOrder(tx, id);
  nextOrderStatus(order.status, 'cancel');
  await endHolds(tx, raffle, [order], 'cancel');
  return order;
}

/** A transaction for each batch, so that sales go on in between. */
export async function expireLapsedHolds(ctx: Context, raffleId: string): Promise<void> {
  const lapsedBy = now(ctx.clock);
  const expireSome = async (tx: Transaction): Promise<boolean> =>
    endSomeHolds(tx, await lockRaffle(tx, raffleId), 'expire', lapsedBy);
  while (await transaction(ctx, expireSome));
}

/** The caller holds the raffle's lock. */
export async function endAllHolds(tx: Transaction, raffle: Raffle, ending: Ending): Promise<void> {
  while (await endSomeHolds(tx, raffle, ending));
}

/** Returns whether there may be more. */
async function endSomeHolds(
  tx: Transaction,
  raffle: Raffle,
  ending: Ending,
  lapsedBy?: Instant,
): Promise<boolean> {
  const lapsed = lapsedBy ? { expiresAt: { $lte: lapsedBy } } : {};
  const orders = await tx.db.em.find(
    Order,
    { raffleId: raffle.id, status: 'pending', ...lapsed },
    { limit: BATCH_SIZE },
  );
  if (orders.length > 0) await endHolds(tx, raffle, orders, ending);
  return orders.length === BATCH_SIZE;
}

async function endHolds(
  tx: Transaction,
  raffle: Raffle,
  orders: Order[],
  ending: Ending,
): Promise<void> {
  const updatedAt = now(tx.clock);
  const status = nextOrderStatus('pending', ending);
  await updateOwned(tx, Order, orders, {
    status,
    updatedAt,
    visitorDigest: null,
    browserDigest: null,
    cancelledAt: ending === 'cancel' ? updatedAt : null,
  });
  await (await NumberPool.open(tx, raffle)).releaseFrom(orders);
  const type = ending === 'cancel' ? orderCancelled : orderExpired;
  await recordEvents(
    tx,
    orders.map((order) => fact(type, { order: orderPayload(order) })),
  );
}
