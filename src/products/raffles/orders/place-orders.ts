import { MINUTE } from '../../../kernel/clock.ts';
import { present } from '../../../kernel/collections.ts';
import type { Transaction } from '../../../kernel/context.ts';
import { insertRows } from '../../../kernel/database/rows.sql.ts';
import { newOwned } from '../../../kernel/database/tenant-owned.ts';
import { KermesError } from '../../../kernel/errors.ts';
import { randomCode } from '../../../kernel/ids.ts';
import { fact, recordEvents } from '../../../platform/events/record-events.ts';
import type { Tenant } from '../../../platform/tenants/tenant.entity.ts';
import { findOrCreateBuyers } from '../buyers/find-buyers.ts';
import { NumberPool } from '../numbers/number-pool.ts';
import { priceOf } from '../raffles/offer.ts';
import type { Raffle } from '../raffles/raffle.entity.ts';
import { holdEnd } from '../raffles/raffle.entity.ts';
import { allotNumbers, drawRandomNumbers } from './allot-numbers.ts';
import { Order } from './order.entity.ts';
import { orderCreated, orderPayload } from './order.events.ts';
import type { ReservationRequest } from './reservation-request.ts';

const ORDER_CODE_LENGTH = 8;

type Given =
  | 'channel'
  | 'externalRef'
  | 'buyerName'
  | 'buyerEmail'
  | 'whatsappConsent'
  | 'idempotencyKey'
  | 'requestDigest'
  | 'visitorDigest'
  | 'browserDigest';

interface OrderContent {
  request: Pick<Order, Given>;
  phone: string;
  numbers: number[];
}

/** Creates an order for each request that the raffle allows. The caller holds the raffle's lock. */
export async function placeOrders(
  tx: Transaction,
  tenant: Tenant,
  raffle: Raffle,
  requests: ReservationRequest[],
): Promise<Map<ReservationRequest, Order | KermesError>> {
  if (requests.length === 0) return new Map();
  const pool = await NumberPool.open(tx, raffle);
  const { allotments, refusals } = await allotNumbers(tx, tenant, raffle, pool, requests);
  const outcomes = new Map<ReservationRequest, Order | KermesError>(refusals);
  if (allotments.length === 0) return outcomes;

  const phones = allotments.map(({ phone }) => phone);
  const [, buyerIds] = await Promise.all([
    drawRandomNumbers(pool, allotments),
    findOrCreateBuyers(tx, phones),
  ]);
  const orders = allotments.map((allotment) => {
    const order = newOrder(tx, raffle, allotment, present(buyerIds.get(allotment.phone)));
    outcomes.set(allotment.request, order);
    return order;
  });
  await storeOrders(
    tx,
    pool,
    orders,
    allotments.map(({ request }) => request.traceParent),
  );
  return outcomes;
}

/** Writes new orders whose numbers have been taken from the pool. */
export async function storeOrders(
  tx: Transaction,
  pool: NumberPool,
  orders: Order[],
  traceParents: (string | null)[] = [],
): Promise<void> {
  const facts = orders.map((order, index) => ({
    ...fact(orderCreated, { order: orderPayload(order) }),
    traceParent: traceParents[index],
  }));
  await Promise.all([insertRows(tx, Order, orders), pool.holdFor(orders), recordEvents(tx, facts)]);
}

export function newOrder(
  tx: Transaction,
  raffle: Raffle,
  allotment: OrderContent,
  buyerId: string,
): Order {
  const { request, phone, numbers } = allotment;
  const { id, tenantId, createdAt } = newOwned(tx);

  return {
    id,
    tenantId,
    createdAt,
    code: randomCode(ORDER_CODE_LENGTH),
    raffleId: raffle.id,
    status: 'pending',
    qty: numbers.length,
    numbers,
    totalCents: priceOf(raffle, numbers.length),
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
    visitorDigest: request.visitorDigest,
    browserDigest: request.browserDigest,
    expiresAt: holdEnd(raffle, Date.parse(createdAt) + raffle.holdMinutes * MINUTE),
    paidAt: null,
    cancelledAt: null,
    updatedAt: createdAt,
  };
}
