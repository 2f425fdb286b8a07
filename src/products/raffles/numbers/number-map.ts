import { randomInt } from 'node:crypto';
import { present, sum } from '../../../kernel/collections.ts';

/** Stored bitmaps depend on this. */
export const BLOCK_SIZE = 4096;

const FREE_BITS_OF_BYTE = Uint8Array.from({ length: 256 }, (_, byte) => {
  return 8 - byte.toString(2).replaceAll('0', '').length;
});

/** The free position of a block that has `rank` free ones before it. */
export interface Pick {
  block: number;
  rank: number;
}

export function blockOf(position: number): number {
  return Math.floor(position / BLOCK_SIZE);
}

/**
 * Which of `size` positions are taken: a count for every block, and a bitmap for the blocks in
 * use. The counts alone choose a free position, so the cost does not rise as the raffle fills.
 */
export class NumberMap {
  readonly size: number;
  readonly takenPerBlock: number[];
  /** The caller loads a block's bitmap before it touches that block. A missing one is empty. */
  readonly bitmaps = new Map<number, Buffer>();
  readonly changedBlocks = new Set<number>();
  #free: number;

  constructor(size: number, takenPerBlock: number[]) {
    this.size = size;
    this.takenPerBlock = [...takenPerBlock];
    while (this.takenPerBlock.length <= blockOf(size - 1)) this.takenPerBlock.push(0);
    this.#free = size - sum(takenPerBlock);
  }

  get free(): number {
    return this.#free;
  }

  isTaken(position: number): boolean {
    const offset = position % BLOCK_SIZE;
    const byte = this.bitmaps.get(blockOf(position))?.[offset >> 3] ?? 0;
    return (byte & (1 << (offset & 7))) !== 0;
  }

  take(position: number): void {
    if (this.isTaken(position)) throw new Error(`Position ${position} is taken.`);
    this.#count(blockOf(position), +1);
    this.#flip(position);
  }

  release(position: number): void {
    if (!this.isTaken(position)) throw new Error(`Position ${position} is free.`);
    this.#count(blockOf(position), -1);
    this.#flip(position);
  }

  /** Chooses uniformly among the free positions. Pass the picks to `takePick` in this order. */
  pickRandom(random: (below: number) => number = randomInt): Pick {
    let rank = random(this.#free);
    let block = 0;
    for (let free = this.#freeIn(0); rank >= free; free = this.#freeIn(++block)) rank -= free;
    this.#count(block, +1);
    return { block, rank };
  }

  /** Returns the position. */
  takePick({ block, rank }: Pick): number {
    let position = block * BLOCK_SIZE;
    let remaining = rank;
    for (const byte of this.#bitmap(block)) {
      const free = present(FREE_BITS_OF_BYTE[byte]);
      if (remaining < free) break;
      remaining -= free;
      position += 8;
    }
    while (this.isTaken(position) || remaining-- > 0) position++;
    this.#flip(position);
    return position;
  }

  /** The runs of taken positions from `first` to `last`, both included. */
  takenRanges(first: number, last: number): [number, number][] {
    const ranges: [number, number][] = [];
    for (let position = first; position <= last; position++) {
      if (!this.isTaken(position)) continue;
      const current = ranges.at(-1);
      if (current?.[1] === position - 1) current[1] = position;
      else ranges.push([position, position]);
    }
    return ranges;
  }

  #freeIn(block: number): number {
    return (
      Math.min(BLOCK_SIZE, this.size - block * BLOCK_SIZE) - present(this.takenPerBlock[block])
    );
  }

  #count(block: number, change: number): void {
    this.takenPerBlock[block] = present(this.takenPerBlock[block]) + change;
    this.#free -= change;
  }

  #flip(position: number): void {
    const bitmap = this.#bitmap(blockOf(position));
    const offset = position % BLOCK_SIZE;
    bitmap.writeUInt8(bitmap.readUInt8(offset >> 3) ^ (1 << (offset & 7)), offset >> 3);
    this.changedBlocks.add(blockOf(position));
  }

  #bitmap(block: number): Buffer {
    return this.bitmaps.getOrInsertComputed(block, () => Buffer.alloc(BLOCK_SIZE / 8));
  }
}
