import { DAY, fromNow, HOUR, now } from '../../../kernel/clock.ts';
import type { Context } from '../../../kernel/context.ts';
import { systemContext, transaction } from '../../../kernel/context.ts';
import { sql } from '../../../kernel/database/sql.ts';
import { findOwned, newOwned } from '../../../kernel/database/tenant-owned.ts';
import { notFound } from '../../../kernel/errors.ts';
import { defineJob, EVERY_HOUR } from '../../../kernel/jobs/job.ts';
import { issuePass, readPass } from '../../../kernel/keyring/passes.ts';
import type { RawRoute } from '../../../kernel/raw-route.ts';
import { threadPool } from '../../../kernel/threads/thread-pool.ts';
import { fact, recordEvents } from '../../../platform/events/record-events.ts';
import { throttle } from '../../../platform/limits/sliding-window.ts';
import { csvHeaders } from '../../../platform/spreadsheets/write-csv.ts';
import { currentTenant } from '../../../platform/tenants/current-tenant.ts';
import { reportReady } from '../events.ts';
import { GeneratorRun } from '../generator/generator-run.entity.ts';
import { resultsAsJson } from '../results/find-draws.ts';
import { findLottery } from '../rules/find-lottery.ts';
import { gamesAsJson } from '../wallets/games.ts';
import { Wallet } from '../wallets/wallet.entity.ts';
import { WalletReport } from './report.entity.ts';
import type { ReportTask } from './report.worker.ts';

const KEPT_DAYS = 30;

const onThread = threadPool<ReportTask, string>(new URL('./report.worker.js', import.meta.url), {
  threads: 1,
  memoryMb: 512,
  idleMs: 100,
});

export async function requestReport(ctx: Context, walletId: string): Promise<WalletReport> {
  const wallet = await findOwned(ctx, Wallet, walletId);
  await throttle(ctx, { subject: `reports:${wallet.tenantId}`, limit: 60, lengthMs: HOUR });
  return transaction(ctx, async (tx) => {
    const report: WalletReport = { ...newOwned(tx), walletId: wallet.id, status: 'running' };
    await tx.db.insert(WalletReport, [report]);
    await tx.jobs.enqueue(tx.db, writeReport, [{ tenantId: report.tenantId, reportId: report.id }]);
    return report;
  });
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
      const ctx = systemContext(services, tenantId);
      const { walletId } = await findOwned(ctx, WalletReport, reportId);
      const content = await onThread(await taskOf(ctx, walletId));
      await transaction(ctx, async (tx) => {
        const written = await tx.db.query(sql`
          update lottery_reports set status = 'ready', content = ${content}
          where id = ${reportId} and status = 'running' returning id`);
        if (written.length > 0) await recordEvents(tx, [fact(reportReady, { reportId, walletId })]);
      });
    }
  },
});

async function taskOf(ctx: Context, walletId: string): Promise<ReportTask> {
  const played = await ctx.db.query<{ slug: string; from: number }>(sql`
    select lottery as slug, min(first_contest) as "from" from lottery_games
    where wallet_id = ${walletId} group by lottery order by lottery`);
  const lotteries: ReportTask['lotteries'] = [];
  for (const { slug, from } of played) {
    lotteries.push({
      lottery: await findLottery(ctx, slug),
      gamesJson: await gamesAsJson(ctx, walletId, slug),
      resultsJson: await resultsAsJson(ctx, slug, { from }),
    });
  }
  return { country: (await currentTenant(ctx)).country, lotteries };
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
    const [report] = await ctx.db.query<{ content: string }>(
      sql`select content from lottery_reports where id = ${id}`,
    );
    if (!report) throw notFound('Report');
    return { headers: csvHeaders(`wallet-${now(ctx.clock).slice(0, 10)}`), body: report.content };
  },
};

export const pruneLotteryFiles = defineJob({
  name: 'prune-lottery-reports-and-runs',
  schedule: EVERY_HOUR,
  async run({ db, clock }) {
    const old = { createdAt: { $lt: fromNow(clock, -KEPT_DAYS * DAY) } };
    await db.em.nativeDelete(WalletReport, old);
    await db.em.nativeDelete(GeneratorRun, old);
  },
});
