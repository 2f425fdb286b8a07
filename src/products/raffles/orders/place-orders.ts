import { MINUTE, toInstant } from '../../../kernel/clock.ts';
import { present } from '../../../kernel/collections.ts';
import type { Context } from '../../../kernel/context.ts';
import { newOwned } from '../../../kernel/database/tenant-owned.ts';
import { KermesError } from '../../../kernel/errors.ts';
import { randomCode } from '../../../kernel/ids.ts';
import { fact, recordEvents } from '../../../platform/events/record-events.ts';
import { findOrCreateBuyers } from '../buyers/find-buyers.ts';
import { NumberPool } from '../numbers/number-pool.ts';
import type { Raffle } from '../raffles/raffle.entity.ts';
import type { Allotment } from './allot-numbers.ts';
import { allotNumbers } from './allot-numbers.ts';
import { Order } from './order.entity.ts';
import { orderCreated, orderPayload } from './order.events.ts';
import type { ReservationRequest } from './reservation-request.ts';

export const ORDER_CODE_LENGTH = 8;

/** Creates an order for each request that the raffle allows. The caller holds the raffle's lock. */
export async function placeOrders(
  tx: Context,
  raffle: Raffle,
  requests: ReservationRequest[],
): Promise<Map<ReservationRequest, Order | KermesError>> {
  if (requests.length === 0) return new Map();
  const pool = await NumberPool.open(tx, raffle);
  const { allotments, refusals } = await allotNumbers(tx, raffle, pool, requests);
  const outcomes = new Map<ReservationRequest, Order | KermesError>(refusals);
  if (allotments.length === 0) return outcomes;

  const buyerIds = await findOrCreateBuyers(
    tx,
    allotments.map(({ phone }) => phone),
  );
  const orders = allotments.map((allotment) => {
    const order = newOrder(tx, raffle, allotment, present(buyerIds.get(allotment.phone)));
    outcomes.set(allotment.request, order);
    return order;
  });
  await tx.db.insert(Order, orders);
  await pool.holdFor(orders);
  await recordEvents(
    tx,
    orders.map((order) => fact(orderCreated, { order: orderPayload(order) })),
  );
  return outcomes;
}

function newOrder(tx: Context, raffle: Raffle, allotment: Allotment, buyerId: string): Order {
  const { request, phone, numbers } = allotment;
  const { id, tenantId, createdAt } = newOwned(tx);
  const holdEnd = toInstant(Date.parse(createdAt) + raffle.holdMinutes * MINUTE);
  return {
    id,
    tenantId,
    createdAt,
    code: randomCode(ORDER_CODE_LENGTH),
    raffleId: raffle.id,
    status: 'pending',
    qty: numbers.length,
    numbers,
    totalCents: raffle.priceCents * numbers.length,
    currency: raffle.currency,
    channel: request.channel,
    externalRef: request.externalRef,
    buyerId,
    buyerName: request.buyerName,
    buyerEmail: request.buyerEmail,
    buyerPhone: phone,
    whatsappConsent: request.whatsappConsent,
    ageConfirmed: true,
    idempotencyKey: request.idempotencyKey,
    requestDigest: request.requestDigest,
    expiresAt: raffle.closesAt && raffle.closesAt < holdEnd ? raffle.closesAt : holdEnd,
    paidAt: null,
    cancelledAt: null,
    updatedAt: createdAt,
  };
}
