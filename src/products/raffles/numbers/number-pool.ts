import { present } from '../../../kernel/collections.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { sql } from '../../../kernel/database/sql.ts';
import type { Order } from '../orders/order.entity.ts';
import type { Raffle } from '../raffles/raffle.entity.ts';
import type { NumberBlock } from './block.entity.ts';
import { HeldNumber } from './held-number.entity.ts';
import { blockOf, NumberMap } from './number-map.ts';
import type { NumberStock } from './stock.entity.ts';

/** A raffle's numbers within one transaction, which must hold the raffle's lock. */
export class NumberPool {
  readonly #tx: Context;
  readonly #raffle: Raffle;
  readonly #map: NumberMap;
  readonly #loadedBlocks = new Set<number>();

  private constructor(tx: Context, raffle: Raffle, map: NumberMap) {
    this.#tx = tx;
    this.#raffle = raffle;
    this.#map = map;
  }

  static async create(tx: Transaction, { id, tenantId }: Raffle): Promise<void> {
    await tx.db.query(sql`
      insert into number_stocks (raffle_id, tenant_id, taken, sold, taken_per_block)
      values (${id}, ${tenantId}, 0, 0, '')`);
  }

  static async open(tx: Context, raffle: Raffle): Promise<NumberPool> {
    const [stock] = await tx.db.prepared<NumberStock>(
      sql`select taken_per_block as "takenPerBlock" from number_stocks where raffle_id = ${raffle.id}`,
    );
    return new NumberPool(
      tx,
      raffle,
      new NumberMap(raffle.numberCount, decodeCounts(present(stock).takenPerBlock)),
    );
  }

  /** Moves numbers between reserved and sold. */
  static async countSold(tx: Transaction, raffle: Raffle, change: number): Promise<void> {
    await tx.db.query(
      sql`update number_stocks set sold = sold + ${change} where raffle_id = ${raffle.id}`,
    );
  }

  get takenPerBlock(): number[] {
    return this.#map.takenPerBlock;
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
    await Promise.all([this.#tx.db.insert(HeldNumber, held), this.#saveMap()]);
  }

  async releaseFrom(orders: Order[]): Promise<void> {
    const numbers = orders.flatMap((order) => order.numbers);
    await this.preload(numbers);
    for (const number of numbers) this.#map.release(this.#positionOf(number));
    await this.#tx.db.query(
      sql`delete from held_numbers where raffle_id = ${this.#raffle.id} and number = any(${numbers})`,
    );
    await this.#saveMap();
  }

  #positionOf(number: number): number {
    return number - this.#raffle.firstNumber;
  }

  async #loadBlocks(blocks: number[]): Promise<void> {
    const missing = [...new Set(blocks)].filter((block) => !this.#loadedBlocks.has(block));
    if (missing.length === 0) return;
    const rows = await this.#tx.db.prepared<NumberBlock>(sql`
      select block, bitmap from number_blocks
      where raffle_id = ${this.#raffle.id} and block = any(${missing})`);
    for (const { block, bitmap } of rows) this.#map.bitmaps.set(block, bitmap);
    for (const block of missing) this.#loadedBlocks.add(block);
  }

  async #saveMap(): Promise<void> {
    const { id, tenantId } = this.#raffle;
    const { changedBlocks, bitmaps, takenPerBlock, size, free } = this.#map;
    const blocks = [...changedBlocks];
    await this.#tx.db.prepared(sql`
      with stock as (
        update number_stocks set taken = ${size - free}, taken_per_block = ${encodeCounts(takenPerBlock)}
        where raffle_id = ${id}
      )
      insert into number_blocks (raffle_id, tenant_id, block, bitmap)
      select ${id}, ${tenantId}, *
      from unnest(${blocks}::int[], ${blocks.map((block) => present(bitmaps.get(block)))}::bytea[])
      on conflict (raffle_id, block) do update set bitmap = excluded.bitmap`);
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
