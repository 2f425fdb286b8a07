import { Batcher } from '../../../kernel/batcher.ts';
import { indexBy, present } from '../../../kernel/collections.ts';
import type { Context, Services, Transaction } from '../../../kernel/context.ts';
import { perProcess, systemContext, tenantOf, transaction } from '../../../kernel/context.ts';
import { retryOnConflict } from '../../../kernel/database/database-errors.ts';
import { sql } from '../../../kernel/database/sql.ts';
import { isOwn } from '../../../kernel/database/tenant-owned.ts';
import { KermesError } from '../../../kernel/errors.ts';
import { currentTenant } from '../../../platform/tenants/current-tenant.ts';
import type { Tenant } from '../../../platform/tenants/tenant.entity.ts';
import { errors } from '../../../wording/errors.ts';
import { messageBuyers } from '../messages/message-buyers.ts';
import { lockRaffle } from '../raffles/lock-raffle.ts';
import type { Raffle } from '../raffles/raffle.entity.ts';
import type { OrderChannel } from './order.entity.ts';
import { Order } from './order.entity.ts';
import { placeOrders } from './place-orders.ts';
import type { ReservationRequest, ReserveNumbersInput } from './reservation-request.ts';
import { toReservationRequest } from './reservation-request.ts';

const MAX_BATCH = 64;

export interface Reservation {
  order: Order;
  raffle: Raffle;
  tenant: Tenant;
  replayed: boolean;
}

type Outcome = Reservation | KermesError;

interface Queued {
  request: ReservationRequest;
  tenantId: string;
  raffleId: string;
}

/** Concurrent reservations of one raffle share its lock and one commit, instead of queueing. */
const reservations = perProcess(
  (services) => new Batcher<Queued, Reservation>(MAX_BATCH, (batch) => reserveAll(services, batch)),
);

export function reserveNumbers(
  ctx: Context,
  input: ReserveNumbersInput,
  channel: OrderChannel,
): Promise<Reservation> {
  const queued = {
    request: toReservationRequest(ctx, input, channel),
    tenantId: tenantOf(ctx),
    raffleId: input.raffleId,
  };
  return reservations(ctx.services).submit(queued, `${queued.tenantId} ${queued.raffleId}`);
}

function reserveAll(services: Services, batch: Queued[]): Promise<Outcome[]> {
  const { tenantId, raffleId } = present(batch[0]);
  // The same key may be racing in another raffle's batch. The unique index picks the winner.
  return retryOnConflict(() =>
    transaction(systemContext(services, tenantId), async (tx) => {
      const outcomes = await reserveInRaffle(
        tx,
        raffleId,
        batch.map(({ request }) => request),
      );
      const fresh = outcomes.filter(
        (outcome): outcome is Reservation => 'replayed' in outcome && !outcome.replayed,
      );
      if (fresh[0])
        await messageBuyers(
          tx,
          fresh[0].tenant,
          'raffle_reserved',
          fresh.map(({ order }) => order),
        );
      return outcomes;
    }),
  );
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
  const orders = await tx.db.prepared<Order>(sql`
    select ${tx.db.table(Order).columns},
           idempotency_key as "idempotencyKey", request_digest as "requestDigest"
    from orders where idempotency_key = any(${keys}) and ${isOwn(tx)}`);
  return indexBy(orders, ({ idempotencyKey }) => idempotencyKey);
}
