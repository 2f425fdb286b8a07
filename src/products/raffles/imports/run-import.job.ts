import { now } from '../../../kernel/clock.ts';
import { present, sum } from '../../../kernel/collections.ts';
import type { Context } from '../../../kernel/context.ts';
import { systemContext, transaction } from '../../../kernel/context.ts';
import {
  isDatabaseUnreachable,
  retryOnConflict,
} from '../../../kernel/database/database-errors.ts';
import { sql } from '../../../kernel/database/sql.ts';
import { findOwned, updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { toPublicError } from '../../../kernel/failures.ts';
import { defineJob } from '../../../kernel/jobs/job.ts';
import { Upload } from '../../../platform/files/upload.entity.ts';
import { readTable } from '../../../platform/spreadsheets/read-table.ts';
import type { TableRow } from '../../../platform/spreadsheets/table.ts';
import { UnreadableError } from '../../../platform/spreadsheets/table.ts';
import { currentTenant } from '../../../platform/tenants/current-tenant.ts';
import { findOrCreateBuyers } from '../buyers/find-buyers.ts';
import { NumberPool } from '../numbers/number-pool.ts';
import { requireSelling } from '../orders/allot-numbers.ts';
import type { Order } from '../orders/order.entity.ts';
import { newOrder, storeOrders } from '../orders/place-orders.ts';
import { bookPayments } from '../payments/pay-orders.ts';
import { lockRaffle, requireStatus, TAKING_PAYMENTS } from '../raffles/lock-raffle.ts';
import type { Raffle } from '../raffles/raffle.entity.ts';
import type { Sale } from './read-sales.ts';
import { MAX_PROBLEMS, readSales } from './read-sales.ts';
import type { SaleColumn } from './sale-columns.ts';
import { SALES_TABLE } from './sale-columns.ts';
import type { ImportProblem, ImportSummary } from './sales-import.entity.ts';
import { SalesImport } from './sales-import.entity.ts';

const NUMBERS_PER_BATCH = 3000;

export async function requireImportable(ctx: Context, raffle: Raffle): Promise<void> {
  requireSelling(await currentTenant(ctx));
  requireStatus(ctx, raffle, ['draft', ...TAKING_PAYMENTS]);
}

export const runSalesImport = defineJob<{ tenantId: string; importId: string }>({
  name: 'run-sales-import',
  concurrency: 2,
  queue: { retryLimit: 5, retryDelay: 5, expireInSeconds: 3600, heartbeatSeconds: 60 },
  async run({ services }, jobs) {
    for (const { tenantId, importId } of jobs) {
      const ctx = systemContext(services, tenantId);
      const run = await findOwned(ctx, SalesImport, importId);
      if (run.status === 'running')
        await readAndApply(ctx, run).catch((error: unknown) => reportFailure(ctx, run, error));
    }
  },
});

async function readAndApply(ctx: Context, run: SalesImport): Promise<void> {
  const rows = await readTable((await findOwned(ctx, Upload, run.uploadId)).content, SALES_TABLE);
  await retryOnConflict(() => transaction(ctx, (tx) => apply(tx, run, rows)));
}

async function reportFailure(ctx: Context, run: SalesImport, error: unknown): Promise<void> {
  if (isDatabaseUnreachable(error)) throw error; // The job is tried again.
  const { message } =
    error instanceof UnreadableError ? error : toPublicError(error, ctx.log, null);
  await updateOwned(ctx, SalesImport, [run], {
    status: 'failed',
    written: 0,
    problems: [{ row: null, column: null, message }],
  });
}

/** One transaction under the raffle's lock: all of the file, or none of it. */
async function apply(tx: Context, run: SalesImport, rows: TableRow<SaleColumn>[]): Promise<void> {
  const raffle = await lockRaffle(tx, run.raffleId);
  // Another worker may have taken the job over, and finished while this one waited for the lock.
  if ((await findOwned(tx, SalesImport, run.id)).status !== 'running') return;
  await requireImportable(tx, raffle);
  const { sales, problems } = await readSales(rows, {
    raffle,
    now: now(tx.clock),
    dateOrder: run.dateOrder,
  });
  if (sales.length === 0 && problems.length === 0)
    throw new UnreadableError('The file has no sales.');

  const pool = await NumberPool.open(tx, raffle);
  await pool.preload(sales.flatMap(({ numbers }) => numbers));
  const all = [...problems, ...sales.flatMap((sale) => takenNumbers(sale, pool))];
  if (all.length > 0) {
    const first = all.toSorted((a, b) => Number(a.row) - Number(b.row)).slice(0, MAX_PROBLEMS);
    return updateOwned(tx, SalesImport, [run], { status: 'failed', problems: first });
  }

  const summary = summarize(sales, rows.length);
  if (!run.dryRun) {
    // Progress goes outside the transaction, where it can be seen.
    const outside = systemContext(tx.services, run.tenantId);
    let written = 0;
    for (const batch of inBatches(sales)) {
      await writeSales(tx, raffle, pool, batch);
      await updateOwned(outside, SalesImport, [run], {
        summary,
        written: (written += batch.length),
      });
    }
    await tx.db.query(sql`delete from uploads where id = ${run.uploadId}`);
  }
  await updateOwned(tx, SalesImport, [run], { status: 'succeeded', summary });
}

function takenNumbers({ row, numbers }: Sale, pool: NumberPool): ImportProblem[] {
  const taken = numbers.find((number) => pool.isTaken(number));
  return taken === undefined
    ? []
    : [{ row, column: 'numbers', message: `${taken} is already reserved or sold` }];
}

function summarize(sales: Sale[], rowCount: number): ImportSummary {
  const paid = sales.filter(({ isPaid }) => isPaid);
  return {
    paidOrders: paid.length,
    pendingOrders: sales.length - paid.length,
    numbers: sum(sales.map(({ numbers }) => numbers.length)),
    paidCents: sum(paid.map(({ totalCents }) => totalCents)),
    skippedRows: rowCount - sales.length,
  };
}

function* inBatches(sales: Sale[]): Generator<Sale[]> {
  let batch: Sale[] = [];
  let numbers = 0;
  for (const sale of sales) {
    batch.push(sale);
    numbers += sale.numbers.length + 1;
    if (numbers < NUMBERS_PER_BATCH) continue;
    yield batch;
    [batch, numbers] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

/** Nobody here gave consent through Kermes, so nobody gets a message. */
async function writeSales(
  tx: Context,
  raffle: Raffle,
  pool: NumberPool,
  sales: Sale[],
): Promise<void> {
  const buyerIds = await findOrCreateBuyers(
    tx,
    sales.map(({ phone }) => phone),
  );
  const orders = sales.map(
    ({ name, email, reference, phone, numbers, totalCents, isPaid, soldAt }): Order => {
      pool.take(numbers);
      const request = {
        channel: 'import' as const,
        buyerName: name,
        buyerEmail: email,
        externalRef: reference,
        whatsappConsent: false,
        idempotencyKey: null,
        requestDigest: null,
        visitorDigest: null,
      };
      const order = newOrder(tx, raffle, { request, phone, numbers }, present(buyerIds.get(phone)));
      Object.assign(order, { totalCents, createdAt: soldAt, ageConfirmed: false });
      return isPaid
        ? Object.assign(order, { status: 'paid', paidAt: soldAt, expiresAt: null })
        : order;
    },
  );
  await storeOrders(tx, pool, orders);
  await bookPayments(
    tx,
    raffle,
    orders.filter(({ paidAt }) => paidAt),
    { method: 'import' },
  );
}
