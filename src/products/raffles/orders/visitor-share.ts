import { indexBy } from '../../../kernel/collections.ts';
import type { Transaction } from '../../../kernel/context.ts';
import { KermesError } from '../../../kernel/errors.ts';
import { orderProblems } from '../problems/order-problems.ts';
import type { Raffle } from '../raffles/raffle.entity.ts';
import type { ReservationRequest } from './reservation-request.ts';
import type { Holder, Unpaid } from './reservations.sql.ts';
import { sumUnpaidOfVisitors } from './reservations.sql.ts';

/** Five numbers for each of 300 buyers, so that a fair's crowd can sell out a small raffle. */
const LEAST_CROWD_SHARE = 1500;
const MAX_CROWD_ORDERS = 600;

interface Claim {
  request: Pick<ReservationRequest, 'qty' | 'visitorDigest' | 'browserDigest'>;
  phone: string;
}

/** How many unpaid numbers one buyer or browser may hold: a tenth, or two full orders if less. */
export function visitorShare({ numberCount, maxPerOrder }: Raffle): number {
  return Math.min(Math.max(3, Math.ceil(numberCount / 10)), 2 * maxPerOrder);
}

/** The same for everyone at one address. It is all that bounds a script that collects cookies. */
function crowdShare({ numberCount }: Raffle): number {
  return Math.max(LEAST_CROWD_SHARE, Math.floor(numberCount / 2));
}

/** What a batch's web buyers hold unpaid in a raffle. It is exact under the raffle's lock. */
export class VisitorShares {
  readonly #raffle: Raffle;
  readonly #unpaid: Map<string, Unpaid>;

  private constructor(raffle: Raffle, unpaid: Unpaid[]) {
    this.#raffle = raffle;
    this.#unpaid = indexBy(unpaid, ({ holder, name }) => `${holder} ${name}`);
  }

  static async read(tx: Transaction, raffle: Raffle, claims: Claim[]): Promise<VisitorShares> {
    const ofVisitors = claims.filter(({ request }) => request.visitorDigest);
    if (ofVisitors.length === 0) return new VisitorShares(raffle, []);
    const unpaid = await sumUnpaidOfVisitors(tx, raffle.id, {
      phones: ofVisitors.map(({ phone }) => phone),
      browsers: ofVisitors.flatMap(({ request }) => request.browserDigest ?? []),
      addresses: ofVisitors.flatMap(({ request }) => request.visitorDigest ?? []),
    });
    return new VisitorShares(raffle, unpaid);
  }

  requireRoomFor(claim: Claim): void {
    const held = this.#heldBy(claim);
    if (!held) return;
    const { qty, browserDigest } = claim.request;
    const limit = visitorShare(this.#raffle);
    const isOver = (unpaid: Unpaid): boolean => unpaid.qty + qty > limit;
    if (qty > limit || isOver(held.buyer) || (browserDigest && isOver(held.browser)))
      throw new KermesError(orderProblems.tooManyUnpaid({ limit }), { limit });
    if (isOver(held.browser))
      throw new KermesError(orderProblems.tooManyUnpaidWithoutCookie(), { limit });

    const crowdLimit = crowdShare(this.#raffle);
    if (held.address.qty + qty > crowdLimit || held.address.orders >= MAX_CROWD_ORDERS)
      throw new KermesError(orderProblems.tooManyUnpaidOnNetwork(), { limit: crowdLimit });
  }

  add(claim: Claim): void {
    for (const unpaid of Object.values(this.#heldBy(claim) ?? {})) {
      unpaid.qty += claim.request.qty;
      unpaid.orders++;
    }
  }

  /** Null for staff and API keys, which have no share. */
  #heldBy({ request, phone }: Claim): Record<Holder, Unpaid> | null {
    const { visitorDigest, browserDigest } = request;
    if (!visitorDigest) return null;
    return {
      buyer: this.#unpaidOf('buyer', phone),
      browser: this.#unpaidOf('browser', browserDigest ?? visitorDigest),
      address: this.#unpaidOf('address', visitorDigest),
    };
  }

  #unpaidOf(holder: Holder, name: string): Unpaid {
    return this.#unpaid.getOrInsert(`${holder} ${name}`, { holder, name, qty: 0, orders: 0 });
  }
}
