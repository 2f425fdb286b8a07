import { cpfOf } from '../../../scripts/made-up-cpf.ts';
import { range } from '../../../src/kernel/collections.ts';
import type { Timings } from '../../support/owner.ts';
import { Owner } from '../../support/owner.ts';
import type { Stage } from '../../support/stage.ts';

const MONTHS = 10;

/** A year's tuition for each family. */
export function invoicesFile(rows: number): string {
  const invoices = range(1, rows / MONTHS).flatMap((family) => {
    const people = ['Ana Pagadora', cpfOf(family), 'Aluno Exemplo'];
    return range(1, MONTHS).map((month) => [...people, '850.00', `2026-${month}-10`]);
  });
  return ['payer,CPF,student,amount,due date', ...invoices].join('\n');
}

export async function importInvoices(owner: Owner, uploadId: string): Promise<void> {
  const input = `{ uploadId: "${uploadId}", dryRun: false }`;
  const id = await owner.make('invoiceImport', `importInvoices(input: ${input})`);
  await owner.waitFor('invoiceImport', id, 'SUCCEEDED');
}

export async function timeSchool(stage: Stage, rows: number): Promise<Timings> {
  const owner = await Owner.on(stage);
  const uploadId = await owner.upload(invoicesFile(rows));
  await owner.time('Import invoices', () => importInvoices(owner, uploadId));
  await owner.time('Export invoices', async () => {
    const { url } = await owner.ask<{ url: string }>('mutation { createInvoiceExport { url } }');
    await owner.download(url, rows);
  });
  return owner.timingsWithMemory('the invoices');
}
