import { Field, ID, InputType } from 'type-graphql';
import type { Context } from '../../../kernel/context.ts';
import { transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { findOwned, newOwned } from '../../../kernel/database/tenant-owned.ts';
import { Upload } from '../../../platform/files/upload.entity.ts';
import type { DateOrder } from '../../../platform/spreadsheets/read-date.ts';
import { Raffle } from '../raffles/raffle.entity.ts';
import { requireImportable, runSalesImport } from './run-import.job.ts';
import { DateOrders, SalesImport } from './sales-import.entity.ts';

@InputType()
export class ImportSalesInput {
  @Field(() => ID)
  raffleId!: string;

  @Field(() => ID, { description: 'A CSV or XLSX file of up to 100,000 rows, one for each order.' })
  uploadId!: string;

  @Field(() => Boolean, {
    description: 'Only checks the file. The same upload can then be imported.',
  })
  dryRun!: boolean;

  @Field(() => DateOrders, {
    ...nullable,
    description: "Needed when the file's dates, such as 03/04/2027, do not show it.",
  })
  dateOrder?: DateOrder | null;
}

/** Starts the import as a job. Read `salesImport` for its progress and result. */
export function importSales(ctx: Context, input: ImportSalesInput): Promise<SalesImport> {
  return transaction(ctx, async (tx) => {
    const raffle = await findOwned(tx, Raffle, input.raffleId);
    const upload = await findOwned(tx, Upload, input.uploadId);
    await requireImportable(tx, raffle);
    const run: SalesImport = {
      ...newOwned(tx),
      raffleId: raffle.id,
      uploadId: upload.id,
      dryRun: input.dryRun,
      dateOrder: input.dateOrder ?? null,
      status: 'running',
      written: 0,
      summary: null,
      problems: [],
    };
    await tx.db.insert(SalesImport, [run]);
    await tx.jobs.enqueue(tx.db, runSalesImport, [{ tenantId: run.tenantId, importId: run.id }]);
    return run;
  });
}
