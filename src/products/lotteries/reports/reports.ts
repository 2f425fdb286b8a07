import { dayIn } from '../../../kernel/calendar.ts';
import { DAY, fromNow, HOUR } from '../../../kernel/clock.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { systemContext, transaction } from '../../../kernel/context.ts';
import { insertRows } from '../../../kernel/database/rows.sql.ts';
import {
  findOwned,
  lockOwned,
  newOwned,
  updateOwned,
} from '../../../kernel/database/tenant-owned.ts';
import { notFound } from '../../../kernel/errors.ts';
import { defineJob, EVERY_HOUR } from '../../../kernel/jobs/job.ts';
import { issuePass, readPass } from '../../../kernel/keyring/passes.ts';
import type { Commit } from '../../../kernel/mutations/change.ts';
import type { RawRoute } from '../../../kernel/raw-route.ts';
import { threadPool } from '../../../kernel/threads/thread-pool.ts';
import { fact, recordEvents } from '../../../platform/events/record-events.ts';
import { throttle } from '../../../platform/limits/sliding-window.ts';
import type { Cell } from '../../../platform/spreadsheets/write-csv.ts';
import { csvHeaders, writeCsv } from '../../../platform/spreadsheets/write-csv.ts';
import { currentTenant } from '../../../platform/tenants/current-tenant.ts';
import { reportReady } from '../events.ts';
import { GeneratorRun } from '../generator/generator-run.entity.ts';
import { resultsAsJson } from '../results/find-draws.ts';
import { findLottery } from '../rules/find-lottery.ts';
import { LotteryGame } from '../wallets/game.entity.ts';
import { gamesInBatches, inWallet } from '../wallets/games.ts';
import { Wallet } from '../wallets/wallet.entity.ts';
import type { RequestedReport } from './report.entity.ts';
import { ReportPart, WalletReport } from './report.entity.ts';
import type { ReportTask } from './report.worker.ts';

const KEPT_DAYS = 30;

const REPORT_HEADER = [
  'game_id',
  'lottery',
  'label',
  'numbers',
  'extra',
  'first_contest',
  'last_contest',
  'contests_played',
  'cost',
  'prizes',
  'prizes_without_amount',
  'won',
  'net',
];

const onThread = threadPool<ReportTask, Cell[][]>(new URL('./report.worker.js', import.meta.url), {
  threads: 1,
  memoryMb: 192,
  idleMs: 500,
});

export async function requestReport(
  ctx: Context,
  walletId: string,
): Promise<Commit<RequestedReport>> {
  const wallet = await findOwned(ctx, Wallet, walletId);
  await throttle(ctx, { subject: `reports:${wallet.tenantId}`, limit: 60, lengthMs: HOUR });
  return async (tx) => {
    const report: WalletReport = { ...newOwned(tx), walletId: wallet.id, status: 'running' };
    await tx.db.em.insert(WalletReport, report);
    await tx.jobs.enqueue(tx.db, writeReport, [{ tenantId: report.tenantId, reportId: report.id }]);
    return { report, wallet };
  };
}

export const writeReport = defineJob<{ tenantId: string; reportId: string }>({
  name: 'write-wallet-report',
  queue: {
    retryLimit: 10,
    retryDelay: 5,
    retryBackoff: true,
    expireInSeconds: 3600,
    heartbeatSeconds: 30,
  },
  async run({ services }, jobs) {
    for (const { tenantId, reportId } of jobs) {
      await transaction(systemContext(services, tenantId), (tx) => writeOnce(tx, reportId));
    }
  },
  async giveUp({ services }, { tenantId, reportId: id }) {
    const { db } = systemContext(services, tenantId);
    await db.em.nativeUpdate(WalletReport, { id, status: 'running' }, { status: 'failed' });
  },
});

async function writeOnce(tx: Transaction, reportId: string): Promise<void> {
  const report = await lockOwned(tx, WalletReport, reportId);
  if (report.status !== 'running') return;
  const { tenantId, walletId } = report;
  const { country } = await currentTenant(tx);
  let position = 0;
  for await (const content of writeCsv(country, REPORT_HEADER, batchesOf(tx, walletId))) {
    await insertRows(tx, ReportPart, [{ reportId, position: position++, tenantId, content }]);
  }
  await updateOwned(tx, WalletReport, [report], { status: 'ready' });
  await recordEvents(tx, [fact(reportReady, { reportId, walletId })]);
}

async function* batchesOf(ctx: Context, walletId: string): AsyncGenerator<Cell[][]> {
  const played = await ctx.db
    .kysely({ LotteryGame })
    .selectFrom('LotteryGame')
    .select('lottery as slug')
    .distinct()
    .where('walletId', '=', walletId)
    .orderBy('slug')
    .execute();
  for (const { slug } of played) {
    const lottery = await findLottery(ctx, slug);
    let results = { from: Infinity, json: '[]' };
    for await (const games of gamesInBatches(ctx, inWallet(walletId, slug))) {
      const from = Math.min(...games.map(({ firstContest }) => firstContest));
      if (from < results.from) results = { from, json: await resultsAsJson(ctx, slug, { from }) };
      yield await onThread({ lottery, games, resultsJson: results.json });
    }
  }
}

export function downloadUrl(ctx: Context, { id, status }: WalletReport): string | null {
  if (status !== 'ready') return null;
  return `${ctx.config.publicUrl}/lottery-reports/${issuePass(ctx, 'report', { id }, HOUR)}`;
}

export const downloadReport: RawRoute = {
  method: 'GET',
  path: '/lottery-reports/*',
  async handle(ctx, { params }) {
    const { id } = readPass(ctx, 'report', params['*']) as { id: string };
    const parts = await ctx.db.acrossTenants.em.count(ReportPart, { reportId: id });
    if (parts === 0) throw notFound('Report');
    const headers = csvHeaders(`wallet-${dayIn('UTC', ctx.clock.now())}`);
    return { headers, body: readParts(ctx, id, parts) };
  },
};

async function* readParts({ db }: Context, id: string, count: number): AsyncGenerator<string> {
  for (let position = 0; position < count; position++) {
    const { content } = await db.acrossTenants.em.findOneOrFail(ReportPart, {
      reportId: id,
      position,
    });
    yield content;
  }
}

export const pruneLotteryFiles = defineJob({
  name: 'prune-lottery-reports-and-runs',
  schedule: EVERY_HOUR,
  async run({ db, clock }) {
    const old = { createdAt: { $lt: fromNow(clock, -KEPT_DAYS * DAY) } };
    await db.acrossTenants.em.nativeDelete(WalletReport, old);
    await db.acrossTenants.em.nativeDelete(GeneratorRun, old);
  },
});
