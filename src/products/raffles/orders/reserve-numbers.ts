import { Batcher } from '../../../kernel/batcher.ts';
import { indexBy, present } from '../../../kernel/collections.ts';
import type { Context, Services, Transaction } from '../../../kernel/context.ts';
import {
  isTransaction,
  perProcess,
  systemContext,
  tenantOf,
  transaction,
} from '../../../kernel/context.ts';
import { KermesError } from '../../../kernel/errors.ts';
import { currentTenant, loadTenant } from '../../../platform/tenants/current-tenant.ts';
import type { Tenant } from '../../../platform/tenants/tenant.entity.ts';
import { errors } from '../../../wording/errors.ts';
import { messageBuyers } from '../messages/message-buyers.ts';
import { loadRaffle } from '../raffles/load-raffle.ts';
import { lockRaffle } from '../raffles/lock-raffle.ts';
import type { Raffle } from '../raffles/raffle.entity.ts';
import type { Order, OrderChannel } from './order.entity.ts';
import { placeOrders } from './place-orders.ts';
import type { ReservationRequest, ReserveNumbersInput } from './reservation-request.ts';
import { toReservationRequest } from './reservation-request.ts';
import { selectOrdersByKey } from './reservations.sql.ts';

const MAX_BATCH = 64;

export interface Reserved {
  order: Order;
  replayed: boolean;
}

interface Reservation extends Reserved {
  raffle: Raffle;
  tenant: Tenant;
}

type Outcome = Reservation | KermesError;

interface Queued {
  request: ReservationRequest;
  tenantId: string;
  raffleId: string;
}

/** Concurrent reservations of one raffle share its lock and one commit, instead of queueing. */
const reservations = perProcess(
  (services) =>
    new Batcher<Queued, Reservation>(MAX_BATCH, (batch) => reserveBatch(services, batch)),
);

/** Reserves in the caller's transaction if there is one, and otherwise in the raffle's next batch. */
export async function reserveNumbers(
  ctx: Context,
  input: ReserveNumbersInput,
  channel: OrderChannel,
): Promise<Reserved> {
  const { raffleId } = input;
  const tenantId = tenantOf(ctx);
  const request = toReservationRequest(ctx, input, channel);
  const { order, replayed, raffle, tenant } = isTransaction(ctx)
    ? onlyReservation(await reserveAndMessage(ctx, raffleId, [request]))
    : await reservations(ctx.services).submit(
        { request, tenantId, raffleId },
        `${tenantId} ${raffleId}`,
      );
  // The payment instructions need both.
  loadRaffle.prime(ctx, raffle.id, raffle);
  loadTenant.prime(ctx, tenant.id, tenant);
  return { order, replayed };
}

/** The answer to a single request. Throws if that is a refusal. */
export function onlyReservation([outcome]: Outcome[]): Reservation {
  if (outcome instanceof KermesError) throw outcome;
  return present(outcome);
}

function reserveBatch(services: Services, batch: Queued[]): Promise<Outcome[]> {
  const { tenantId, raffleId } = present(batch[0]);
  const requests = batch.map(({ request }) => request);
  // The same key may be racing in another raffle's batch. The unique index picks the winner.
  return transaction(systemContext(services, tenantId), (tx) =>
    reserveAndMessage(tx, raffleId, requests),
  );
}

async function reserveAndMessage(
  tx: Transaction,
  raffleId: string,
  requests: ReservationRequest[],
): Promise<Outcome[]> {
  const outcomes = await reserveInRaffle(tx, raffleId, requests);
  const fresh = outcomes.filter(
    (outcome): outcome is Reservation => 'replayed' in outcome && !outcome.replayed,
  );
  const orders = fresh.map(({ order }) => order);
  if (fresh[0]) await messageBuyers(tx, fresh[0].tenant, 'raffle_reserved', orders);
  return outcomes;
}

/** Answers each request with a new order, the one that its key made before, or a refusal. */
export async function reserveInRaffle(
  tx: Transaction,
  raffleId: string,
  requests: ReservationRequest[],
): Promise<Outcome[]> {
  const [raffle, tenant, earlier] = await Promise.all([
    lockRaffle(tx, raffleId),
    currentTenant(tx),
    findEarlierOrders(tx, requests),
  ]);

  const firstOfKey = new Map<string, ReservationRequest>();
  for (const request of requests)
    firstOfKey.getOrInsertComputed(request.idempotencyKey, () => request);
  const fresh = [...firstOfKey.values()].filter((request) => !earlier.has(request.idempotencyKey));
  const placed = await placeOrders(tx, tenant, raffle, fresh);

  return requests.map((request) => {
    const first = present(firstOfKey.get(request.idempotencyKey));
    const outcome = earlier.get(request.idempotencyKey) ?? present(placed.get(first));
    const isFailure = outcome instanceof KermesError;
    if (request.requestDigest !== (isFailure ? first : outcome).requestDigest)
      return new KermesError(errors.idempotency_key_reused);
    return isFailure ? outcome : { order: outcome, raffle, tenant, replayed: !placed.has(request) };
  });
}

async function findEarlierOrders(
  tx: Transaction,
  requests: ReservationRequest[],
): Promise<Map<string | null, Order>> {
  const keys = requests.map(({ idempotencyKey }) => idempotencyKey);
  const orders = await selectOrdersByKey(tx, keys);
  return indexBy(orders, ({ idempotencyKey }) => idempotencyKey);
}
