import { Field, ID, InputType } from 'type-graphql';
import type { Transaction } from '../../../kernel/context.ts';
import { findOwned } from '../../../kernel/database/tenant-owned.ts';
import { startImport } from '../../../platform/imports/define-import.ts';
import { ImportInput } from '../../../platform/imports/import-run.ts';
import { Raffle } from '../raffles/raffle.entity.ts';
import { requireImportable, runSalesImport } from './run-import.job.ts';
import { SalesImport } from './sales-import.entity.ts';

@InputType()
export class ImportSalesInput extends ImportInput {
  @Field(() => ID)
  raffleId!: string;
}

/** Starts the import as a job. Read `salesImport` for its progress and result. */
export interface StartedImport {
  salesImport: SalesImport;
  raffleTitle: string;
}

export async function importSales(
  tx: Transaction,
  input: ImportSalesInput,
): Promise<StartedImport> {
  const raffle = await findOwned(tx, Raffle, input.raffleId);
  await requireImportable(tx, raffle);
  const particulars = { raffleId: raffle.id, summary: null };
  const salesImport = await startImport(tx, runSalesImport, input, particulars);
  return { salesImport, raffleTitle: raffle.title };
}
