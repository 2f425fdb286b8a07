import { hash } from 'node:crypto';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { ascending, present } from '../../../kernel/collections.ts';

/** Random choices that the same seed repeats. */
export class Random {
  readonly #generator: RandomGenerator;

  constructor(seed: string) {
    const digest = hash('sha256', seed, 'buffer');
    this.#generator = xoroshiro128plusFromState([0, 4, 8, 12].map((at) => digest.readInt32BE(at)));
  }

  /** From 0, and below 1. */
  fraction(): number {
    return uniformFloat64(this.#generator);
  }

  between(lowest: number, highest: number): number {
    return uniformInt(this.#generator, lowest, highest);
  }

  oneOf<Item>(items: Item[]): Item {
    return present(items[this.between(0, items.length - 1)]);
  }

  /** Distinct items, in random order. */
  sample<Item>(items: Item[], count: number): Item[] {
    const shuffled = [...items];
    for (let place = 0; place < count; place++) {
      const other = this.between(place, shuffled.length - 1);
      [shuffled[place], shuffled[other]] = [shuffled[other] as Item, shuffled[place] as Item];
    }
    return shuffled.slice(0, count);
  }

  /** Distinct numbers of a range, ascending. */
  numbers(lowest: number, highest: number, count: number): number[] {
    const chosen = new Set<number>();
    while (chosen.size < count) chosen.add(this.between(lowest, highest));
    return ascending([...chosen]);
  }
}
