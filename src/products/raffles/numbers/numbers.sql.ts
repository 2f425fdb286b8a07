import { present } from '../../../kernel/collections.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { sql } from '../../../kernel/database/sql.ts';
import { isOwn } from '../../../kernel/database/tenant-filter.sql.ts';
import type { NumberBlock } from './block.entity.ts';
import type { NumberStock } from './stock.entity.ts';

type Block = Pick<NumberBlock, 'block' | 'bitmap'>;

/** A window without stored blocks still gives one row, for the counts. */
type StockAndBlock = Pick<NumberStock, 'taken' | 'sold'> & (Block | { block: null; bitmap: null });

export async function selectTakenPerBlock(ctx: Context, raffleId: string): Promise<Buffer> {
  const [stock] = await ctx.db.sql.prepared<Pick<NumberStock, 'takenPerBlock'>>(sql`
    select taken_per_block as "takenPerBlock" from number_stocks
    where raffle_id = ${raffleId} and ${isOwn(ctx)}`);
  return present(stock).takenPerBlock;
}

export function selectBlocks(
  tx: Transaction,
  raffleId: string,
  blocks: number[],
): Promise<Block[]> {
  return tx.db.sql.prepared(sql`
    select block, bitmap from number_blocks
    where raffle_id = ${raffleId} and block = any(${blocks}) and ${isOwn(tx)}`);
}

/** One statement, so that the counts and the blocks are of the same moment. */
export function selectStockWithBlocks(
  ctx: Context,
  raffleId: string,
  firstBlock: number,
  lastBlock: number,
): Promise<readonly StockAndBlock[]> {
  return ctx.db.sql.shared(sql`
    select taken, sold, block, bitmap from number_stocks
    left join (select * from number_blocks where block between ${firstBlock} and ${lastBlock}) blocks
      using (raffle_id, tenant_id)
    where raffle_id = ${raffleId} and ${isOwn(ctx)}`);
}

export async function saveStockAndBlocks(
  tx: Transaction,
  { raffleId, tenantId, taken, takenPerBlock }: Omit<NumberStock, 'sold'>,
  changed: Block[],
): Promise<void> {
  const blocks = changed.map(({ block }) => block);
  const bitmaps = changed.map(({ bitmap }) => bitmap);
  await tx.db.sql.prepared(sql`
    with stock as (
      update number_stocks set taken = ${taken}, taken_per_block = ${takenPerBlock}
      where raffle_id = ${raffleId} and ${isOwn(tx)}
    )
    insert into number_blocks (raffle_id, tenant_id, block, bitmap)
    select ${raffleId}, ${tenantId}, * from unnest(${blocks}::int[], ${bitmaps}::bytea[])
    on conflict (raffle_id, block) do update set bitmap = excluded.bitmap`);
}
