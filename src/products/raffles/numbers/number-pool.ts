import { present } from '../../../kernel/collections.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { insertRows } from '../../../kernel/database/rows.sql.ts';
import type { Order } from '../orders/order.entity.ts';
import type { Raffle } from '../raffles/raffle.entity.ts';
import { HeldNumber } from './held-number.entity.ts';
import { blockOf, NumberMap } from './number-map.ts';
import { saveStockAndBlocks, selectBlocks, selectTakenPerBlock } from './numbers.sql.ts';
import { NumberStock } from './stock.entity.ts';

/** Its counts, with no bitmap loaded yet. */
export async function readNumberMap(ctx: Context, raffle: Raffle): Promise<NumberMap> {
  const counts = decodeCounts(await selectTakenPerBlock(ctx, raffle.id));
  return new NumberMap(raffle.numberCount, counts);
}

/** A raffle's numbers within one transaction, which must hold the raffle's lock. */
export class NumberPool {
  readonly #tx: Transaction;
  readonly #raffle: Raffle;
  readonly #map: NumberMap;
  readonly #loadedBlocks = new Set<number>();

  private constructor(tx: Transaction, raffle: Raffle, map: NumberMap) {
    this.#tx = tx;
    this.#raffle = raffle;
    this.#map = map;
  }

  static async create(tx: Transaction, { id, tenantId }: Raffle): Promise<void> {
    const empty = { taken: 0, sold: 0, takenPerBlock: Buffer.alloc(0) };
    await tx.db.em.insert(NumberStock, { raffleId: id, tenantId, ...empty });
  }

  static async open(tx: Transaction, raffle: Raffle): Promise<NumberPool> {
    return new NumberPool(tx, raffle, await readNumberMap(tx, raffle));
  }

  /** Moves numbers between reserved and sold. */
  static async countSold(tx: Transaction, raffle: Raffle, change: number): Promise<void> {
    await tx.db
      .kysely({ NumberStock })
      .updateTable('NumberStock')
      .set((eb) => ({ sold: eb('sold', '+', change) }))
      .where('raffleId', '=', raffle.id)
      .execute();
  }

  get available(): number {
    return this.#map.free;
  }

  /** Reads what `isTaken` and `take` need for these numbers, in one round trip. */
  async preload(numbers: number[]): Promise<void> {
    await this.#loadBlocks(numbers.map((number) => blockOf(this.#positionOf(number))));
  }

  isTaken(number: number): boolean {
    return this.#map.isTaken(this.#positionOf(number));
  }

  take(numbers: number[]): void {
    for (const number of numbers) this.#map.take(this.#positionOf(number));
  }

  async takeRandom(count: number): Promise<number[]> {
    const picks = Array.from({ length: count }, () => this.#map.pickRandom());
    await this.#loadBlocks(picks.map(({ block }) => block));
    return picks.map((pick) => this.#map.takePick(pick) + this.#raffle.firstNumber);
  }

  /** Stores what was taken, as held by these orders. */
  async holdFor(orders: Order[]): Promise<void> {
    const held = orders.flatMap(({ id, tenantId, raffleId, numbers }) =>
      numbers.map((number) => ({ raffleId, number, tenantId, orderId: id })),
    );
    await Promise.all([insertRows(this.#tx, HeldNumber, held), this.#saveMap()]);
  }

  async releaseFrom(orders: Order[]): Promise<void> {
    const numbers = orders.flatMap((order) => order.numbers);
    await this.preload(numbers);
    for (const number of numbers) this.#map.release(this.#positionOf(number));
    await this.#tx.db
      .kysely({ HeldNumber })
      .deleteFrom('HeldNumber')
      .where('raffleId', '=', this.#raffle.id)
      .where((eb) => eb('number', '=', eb.fn.any(eb.val(numbers))))
      .execute();
    await this.#saveMap();
  }

  #positionOf(number: number): number {
    return number - this.#raffle.firstNumber;
  }

  async #loadBlocks(blocks: number[]): Promise<void> {
    const missing = [...new Set(blocks)].filter((block) => !this.#loadedBlocks.has(block));
    if (missing.length === 0) return;
    const rows = await selectBlocks(this.#tx, this.#raffle.id, missing);
    for (const { block, bitmap } of rows) this.#map.bitmaps.set(block, bitmap);
    for (const block of missing) this.#loadedBlocks.add(block);
  }

  async #saveMap(): Promise<void> {
    const { id, tenantId } = this.#raffle;
    const { changedBlocks, bitmaps, takenPerBlock, size, free } = this.#map;
    const counts = { taken: size - free, takenPerBlock: encodeCounts(takenPerBlock) };
    const changed = Array.from(changedBlocks, (block) => ({
      block,
      bitmap: present(bitmaps.get(block)),
    }));
    await saveStockAndBlocks(this.#tx, { raffleId: id, tenantId, ...counts }, changed);
    changedBlocks.clear();
  }
}

function decodeCounts(bytes: Buffer): number[] {
  const counts: number[] = [];
  for (let offset = 0; offset < bytes.length; offset += 2) counts.push(bytes.readUInt16LE(offset));
  return counts;
}

function encodeCounts(counts: number[]): Buffer {
  const bytes = Buffer.alloc(2 * counts.length);
  counts.forEach((count, block) => bytes.writeUInt16LE(count, 2 * block));
  return bytes;
}
