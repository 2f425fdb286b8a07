import { ascending, sum } from '../../../kernel/collections.ts';
import type { Transaction } from '../../../kernel/context.ts';
import { KermesError, orRefusal, ValidationError } from '../../../kernel/errors.ts';
import { normalizePhone } from '../../../platform/privacy/phone.ts';
import { requireSelling } from '../../../platform/tenants/current-tenant.ts';
import type { Tenant } from '../../../platform/tenants/tenant.entity.ts';
import { fieldProblems } from '../../../wording/field-problems.ts';
import type { Problem } from '../../../wording/problem.ts';
import { countHeldByPhone } from '../buyers/find-buyers.ts';
import type { NumberPool } from '../numbers/number-pool.ts';
import { orderProblems } from '../problems/order-problems.ts';
import { RAFFLES } from '../product.ts';
import { requireStatus } from '../raffles/lock-raffle.ts';
import type { Raffle } from '../raffles/raffle.entity.ts';
import { lastNumberOf } from '../raffles/raffle.entity.ts';
import type { ReservationRequest } from './reservation-request.ts';
import { VisitorShares } from './visitor-share.ts';

export interface Allotment {
  request: ReservationRequest;
  phone: string;
  numbers: number[];
}

type Refusals = Map<ReservationRequest, KermesError>;

/** Decides which requests get numbers, and takes the chosen ones from the pool. */
export async function allotNumbers(
  tx: Transaction,
  tenant: Tenant,
  raffle: Raffle,
  pool: NumberPool,
  requests: ReservationRequest[],
): Promise<{ allotments: Allotment[]; refusals: Refusals }> {
  const refusals: Refusals = new Map();

  const candidates = requests.flatMap((request) =>
    unlessRefused(refusals, request, () => {
      requireSelling(tenant, RAFFLES);
      requireStatus(tx, raffle, ['open']);
      return toCandidate(raffle, request);
    }),
  );

  await pool.preload(candidates.flatMap(({ numbers }) => numbers));
  const phones = candidates.map(({ phone }) => phone);
  const held = raffle.maxPerBuyer
    ? await countHeldByPhone(tx, raffle.id, phones)
    : new Map<string, number>();
  const shares = await VisitorShares.read(tx, raffle, candidates);

  // Chosen numbers go first, so that the random ones of the whole batch can be drawn together.
  const inTurn = candidates.toSorted(
    (a, b) => Number(!a.request.chosen) - Number(!b.request.chosen),
  );
  let promised = 0;
  const allotments = inTurn.flatMap((candidate) =>
    unlessRefused(refusals, candidate.request, () => {
      const { request, phone } = candidate;
      const heldWithThis = (held.get(phone) ?? 0) + request.qty;
      requireWithin(raffle.maxPerBuyer, heldWithThis, request, orderProblems.overBuyerLimit);
      shares.requireRoomFor(candidate);
      if (request.chosen) takeChosen(pool, request.chosen);
      else promised += requireAvailable(request.qty, pool.available - promised);
      held.set(phone, heldWithThis);
      shares.add(candidate);
      return candidate;
    }),
  );

  return { allotments, refusals };
}

/** Fills in the allotments that chose no numbers. */
export async function drawRandomNumbers(pool: NumberPool, allotments: Allotment[]): Promise<void> {
  const random = allotments.filter(({ request }) => !request.chosen);
  const drawn = await pool.takeRandom(sum(random.map(({ request }) => request.qty)));
  for (const allotment of random)
    allotment.numbers = ascending(drawn.splice(-allotment.request.qty));
}

function unlessRefused(
  refusals: Refusals,
  request: ReservationRequest,
  decide: () => Allotment,
): Allotment[] {
  const outcome = orRefusal(decide);
  if (!(outcome instanceof KermesError)) return [outcome];
  refusals.set(request, outcome);
  return [];
}

function toCandidate(raffle: Raffle, request: ReservationRequest): Allotment {
  const phone = normalizePhone(request.typedPhone, raffle.country);
  if (!phone) {
    throw new ValidationError({
      buyerPhone: orderProblems.notPhone({ country: raffle.country }),
    });
  }
  requireWithin(raffle.maxPerOrder, request.qty, request, orderProblems.overOrderLimit);
  const numbers = request.chosen ?? [];
  const last = lastNumberOf(raffle);
  if (numbers.some((number) => number < raffle.firstNumber || number > last)) {
    throw new ValidationError({
      numbers: fieldProblems.between({ min: raffle.firstNumber, max: last }),
    });
  }
  return { request, phone, numbers };
}

/** The message leaves out how many the buyer holds: the caller may have typed a stranger's phone. */
function requireWithin(
  limit: number | null,
  count: number,
  { chosen }: ReservationRequest,
  problemOf: (values: { limit: number }) => Problem,
): void {
  if (limit === null || count <= limit) return;
  throw new ValidationError({
    [chosen ? 'numbers' : 'quantity']: problemOf({ limit }),
  });
}

function takeChosen(pool: NumberPool, chosen: number[]): void {
  const numbers = chosen.filter((number) => pool.isTaken(number));
  if (numbers.length > 0) {
    throw new KermesError(orderProblems.numbersTaken({ numbers }), { numbers });
  }
  pool.take(chosen);
}

function requireAvailable(qty: number, available: number): number {
  if (qty <= available) return qty;
  throw new KermesError(orderProblems.fewLeft({ available }), { available });
}
