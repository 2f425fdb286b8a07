import { utils, write } from '@e965/xlsx';
import type { Timings } from '../../support/owner.ts';
import { Owner } from '../../support/owner.ts';
import { openRaffle } from '../../support/seed-orders.ts';
import type { Stage } from '../../support/stage.ts';
import { importSales, salesTable } from './raffle.ts';

/** The raffle's sales again, saved as XLSX. */
export async function timeWorkbook(stage: Stage, rows: number): Promise<Timings> {
  const raffleId = await openRaffle(stage.ctx, 10 * rows);
  const owner = await Owner.on(stage);
  const workbook = utils.book_new(utils.aoa_to_sheet(salesTable(rows)));
  const file = write(workbook, { type: 'array', bookSST: true, compression: true }) as ArrayBuffer;
  const uploadId = await owner.upload(new Uint8Array(file));
  await owner.time('Import sales from XLSX', () => importSales(owner, raffleId, uploadId));
  return owner.timingsWithMemory('the workbook');
}
