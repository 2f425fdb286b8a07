import type { Instant } from '../../../kernel/clock.ts';
import { now } from '../../../kernel/clock.ts';
import { sum } from '../../../kernel/collections.ts';
import type { Transaction } from '../../../kernel/context.ts';
import { updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { pacedBatchSize } from '../../../kernel/threads/pace.ts';
import { fact, recordEvents } from '../../../platform/events/record-events.ts';
import { NumberPool } from '../numbers/number-pool.ts';
import type { HoldEnding } from '../raffles/raffle.entity.ts';
import { Raffle } from '../raffles/raffle.entity.ts';
import { lockOrder } from './find-orders.ts';
import { selectHolds } from './holds.sql.ts';
import { nextOrderStatus, Order } from './order.entity.ts';
import { orderCancelled, orderExpired, orderPayload } from './order.events.ts';

const BATCH = { orders: 500, numbers: 20_000 };

export async function cancelOrder(tx: Transaction, id: string): Promise<Order> {
  const { order, raffle } = await lockOrder(tx, id);
  nextOrderStatus(order.status, 'cancel');
  await endHolds(tx, raffle, [order], 'cancel');
  return order;
}

/**
 * Ends a first batch of the raffle's holds, and leaves any others to the deadlines job. They end as
 * was first decided, also if a closed raffle is then cancelled. The caller holds the raffle's lock.
 */
export async function endAllHolds(
  tx: Transaction,
  raffle: Raffle,
  wanted: HoldEnding,
  batch = BATCH,
): Promise<void> {
  const ending = raffle.holdsEnding ?? wanted;
  const holdsEnding = (await endSomeHolds(tx, raffle, ending, null, batch)) ? ending : null;
  if (holdsEnding !== raffle.holdsEnding) await updateOwned(tx, Raffle, [raffle], { holdsEnding });
}

/** Ends a batch of the holds whose time has come. Returns whether there may be more. */
export async function endDueHolds(tx: Transaction, raffle: Raffle): Promise<boolean> {
  const batch = { ...BATCH, orders: pacedBatchSize(raffle.tenantId, BATCH.orders) };
  if (!raffle.holdsEnding) return endSomeHolds(tx, raffle, 'expire', now(tx.clock), batch);
  await endAllHolds(tx, raffle, raffle.holdsEnding, batch);
  return raffle.holdsEnding !== null;
}

async function endSomeHolds(
  tx: Transaction,
  raffle: Raffle,
  ending: HoldEnding,
  lapsedBy: Instant | null,
  batch: typeof BATCH,
): Promise<boolean> {
  const orders = await selectHolds(tx, raffle.id, lapsedBy, batch);
  if (orders.length > 0) await endHolds(tx, raffle, orders, ending);
  return orders.length === batch.orders || sum(orders.map(({ qty }) => qty)) >= batch.numbers;
}

async function endHolds(
  tx: Transaction,
  raffle: Raffle,
  orders: Order[],
  ending: HoldEnding,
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
