import { present, range, sum } from '../../../kernel/collections.ts';
import { countBits } from '../rules/counting.ts';
import { Random } from '../rules/random.ts';

/** Tickets of `picks` from a pool, such that some ticket has `hits` when `drawn` of the pool come. */
export interface WheelTerms {
  poolSize: number;
  picks: number;
  hits: number;
  drawn: number;
}

/** Counted in steps and not in time, so that the same terms always give the same wheel. */
const SEARCH_BUDGET = 250_000_000;
const GREEDY_CANDIDATES = 12;

/** A set of places in the pool, as bits. */
type Mask = number;

interface Ticket {
  mask: Mask;
  /** The outcomes in which it has enough hits. */
  covers: number[];
  movedAt: number;
}

export function subsetsOf(size: number, taken: number): Mask[] {
  if (taken === 0) return [0];
  return range(taken - 1, size - 1).flatMap((top) =>
    subsetsOf(top, taken - 1).map((mask) => mask | (1 << top)),
  );
}

export function bitsOf(mask: Mask): Mask[] {
  const bits: Mask[] = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) bits.push(rest & -rest);
  return bits;
}

/** Tries every way that the numbers can be drawn. It shares no state with the search. */
export function keepsGuarantee({ poolSize, hits, drawn }: WheelTerms, tickets: Mask[]): boolean {
  return subsetsOf(poolSize, drawn).every((outcome) =>
    tickets.some((ticket) => countBits(ticket & outcome) >= hits),
  );
}

/**
 * Covers every outcome greedily, then drops a ticket and swaps single numbers until all is covered
 * again. Outcomes that stay uncovered gain weight, which leads the search out of dead ends.
 */
export class WheelSearch {
  readonly #terms: WheelTerms;
  readonly #random = new Random('wheel');
  readonly #outcomes: Int32Array;
  readonly #timesCovered: Int32Array;
  readonly #weights: Float64Array;
  #uncovered: number[];
  #tickets: Ticket[] = [];
  #spent = 0;
  #moves = 0;

  constructor(terms: WheelTerms) {
    this.#terms = terms;
    this.#outcomes = Int32Array.from(subsetsOf(terms.poolSize, terms.drawn));
    this.#timesCovered = new Int32Array(this.#outcomes.length);
    this.#weights = new Float64Array(this.#outcomes.length).fill(1);
    this.#uncovered = [...this.#outcomes.keys()];
  }

  /** Null if it found no wheel within `mostTickets`. */
  run(mostTickets: number): Mask[] | null {
    while (this.#uncovered.length > 0) {
      if (this.#tickets.length > 1.5 * mostTickets) return null;
      this.#add(this.#greedyTicket());
    }

    let best: Mask[] = [];
    this.#spent = 0;
    while (this.#spent < SEARCH_BUDGET && this.#tickets.length > 0) {
      if (this.#uncovered.length > 0) {
        this.#swapOneNumber();
      } else {
        best = this.#tickets.map(({ mask }) => mask);
        this.#remove(
          leastOf(this.#tickets, (ticket) =>
            this.#weightOf(this.#onlyCoveredBy(ticket), ticket.mask),
          ),
        );
      }
    }
    return best.length <= mostTickets ? best : null;
  }

  #greedyTicket(): Mask {
    const { poolSize, picks, hits } = this.#terms;
    const candidates = range(1, GREEDY_CANDIDATES).map(() => {
      const core = sum(this.#random.sample(bitsOf(this.#anUncoveredOutcome()), hits));
      return core + sum(this.#random.sample(bitsOf(2 ** poolSize - 1 - core), picks - hits));
    });
    return leastOf(candidates, (mask) => -this.#weightOf(this.#uncovered, mask));
  }

  #swapOneNumber(): void {
    const outcome = this.#anUncoveredOutcome();
    let best: { ticket: Ticket; mask: Mask; gain: number } | undefined;
    for (const ticket of this.#tickets) {
      const isNear = countBits(ticket.mask & outcome) === this.#terms.hits - 1;
      const hasJustMoved = this.#moves - ticket.movedAt < Math.min(3, this.#tickets.length - 1);
      if (!isNear || hasJustMoved) continue;

      const atStake = this.#onlyCoveredBy(ticket);
      const loss = this.#weightOf(atStake, ticket.mask);
      const reachable = atStake.concat(this.#uncovered);
      for (const leaving of bitsOf(ticket.mask & ~outcome)) {
        for (const joining of bitsOf(outcome & ~ticket.mask)) {
          const mask = ticket.mask - leaving + joining;
          const gain = this.#weightOf(reachable, mask) - loss;
          const isBetter =
            !best ||
            gain > best.gain ||
            (gain === best.gain && ticket.movedAt < best.ticket.movedAt);
          if (isBetter) best = { ticket, mask, gain };
        }
      }
    }

    this.#moves++;
    this.#spent += this.#tickets.length + 100;
    for (const index of this.#uncovered) this.#weights[index] = (this.#weights[index] ?? 0) + 1;
    if (!best) return;
    this.#remove(best.ticket);
    this.#add(best.mask);
  }

  #anUncoveredOutcome(): Mask {
    return present(this.#outcomes[this.#random.oneOf(this.#uncovered)]);
  }

  #onlyCoveredBy({ covers }: Ticket): number[] {
    this.#spent += covers.length;
    return covers.filter((index) => this.#timesCovered[index] === 1);
  }

  /** Of those outcomes that the mask covers. */
  #weightOf(indexes: number[], mask: Mask): number {
    let weight = 0;
    for (const index of indexes)
      if (this.#isCovered(index, mask)) weight += this.#weights[index] ?? 0;
    this.#spent += indexes.length + 10;
    return weight;
  }

  #isCovered(index: number, mask: Mask): boolean {
    return countBits((this.#outcomes[index] ?? 0) & mask) >= this.#terms.hits;
  }

  #add(mask: Mask): void {
    const covers: number[] = [];
    for (let index = 0; index < this.#outcomes.length; index++) {
      if (this.#isCovered(index, mask)) covers.push(index);
    }
    this.#spent += this.#outcomes.length;
    this.#tickets.push({ mask, covers, movedAt: this.#moves });
    for (const index of covers) this.#timesCovered[index] = (this.#timesCovered[index] ?? 0) + 1;
    this.#uncovered = this.#uncovered.filter((index) => this.#timesCovered[index] === 0);
  }

  #remove(ticket: Ticket): void {
    this.#tickets = this.#tickets.filter((other) => other !== ticket);
    for (const index of ticket.covers) {
      this.#timesCovered[index] = (this.#timesCovered[index] ?? 0) - 1;
      if (this.#timesCovered[index] === 0) this.#uncovered.push(index);
    }
  }
}

function leastOf<Item>(items: Item[], measure: (item: Item) => number): Item {
  const measures = items.map(measure);
  return present(items[measures.indexOf(Math.min(...measures))]);
}
