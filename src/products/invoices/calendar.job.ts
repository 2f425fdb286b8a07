import { addDays } from '../../kernel/calendar.ts';
import { now } from '../../kernel/clock.ts';
import type { Context, Transaction } from '../../kernel/context.ts';
import { systemContext, transaction } from '../../kernel/context.ts';
import { retryOnConflict } from '../../kernel/database/database-errors.ts';
import type { Sql } from '../../kernel/database/sql.ts';
import { sql } from '../../kernel/database/sql.ts';
import { isOwn, updateOwned } from '../../kernel/database/tenant-owned.ts';
import { defineJob } from '../../kernel/jobs/job.ts';
import { recordEvents } from '../../platform/events/record-events.ts';
import { today } from '../../platform/plans/quotas.ts';
import { factAbout, invoiceOverdue } from './events.ts';
import { Invoice } from './invoices/invoice.entity.ts';
import { schoolToday } from './invoices/late-charges.ts';
import { issueTuition } from './plans/issue-tuition.ts';
import { TuitionPlan } from './plans/tuition-plan.entity.ts';
import { INVOICES } from './product.ts';

const BATCH_SIZE = 500;

/** Issues tuition and marks invoices overdue, as each school's day turns. */
export const invoiceCalendar = defineJob({
  name: 'invoice-calendar',
  schedule: '*/15 * * * * *',
  async run(ctx) {
    const localDay = sql`(${now(ctx.clock)}::timestamptz at time zone t.time_zone)::date`;
    // No zone is further ahead. The bound lets the partial indexes serve.
    const latestDay = addDays(today(ctx), 1);
    await inBatchesForEach(
      ctx,
      sql`select distinct t.id from tuition_plans p join tenants t on t.id = p.tenant_id
          where next_issue_on <= ${latestDay} and next_issue_on <= ${localDay}
            and ${INVOICES} = any(t.products) and not t.suspended and not t.billing_restricted`,
      issueDueTuition,
    );
    await inBatchesForEach(
      ctx,
      sql`select distinct t.id from invoices i join tenants t on t.id = i.tenant_id
          where status = 'open' and due_date < ${latestDay} and due_date < ${localDay}`,
      markOverdue,
    );
  },
});

/** A failure with one school must not hold up the others. The next run tries it again. */
async function inBatchesForEach(
  ctx: Context,
  tenants: Sql,
  doBatch: (tx: Transaction) => Promise<number>,
): Promise<void> {
  for (const { id } of await ctx.db.query<{ id: string }>(tenants)) {
    try {
      let done: number;
      do done = await retryOnConflict(() => transaction(systemContext(ctx.services, id), doBatch));
      while (done === BATCH_SIZE);
    } catch (error) {
      ctx.log.error({ err: error, tenantId: id }, 'invoice calendar failed');
    }
  }
}

async function issueDueTuition(tx: Transaction): Promise<number> {
  const plans = await tx.db.select(
    TuitionPlan,
    sql`where next_issue_on <= ${await schoolToday(tx)} and ${isOwn(tx)} limit ${BATCH_SIZE} for no key update skip locked`,
  );
  await issueTuition(tx, plans);
  return plans.length;
}

async function markOverdue(tx: Transaction): Promise<number> {
  const invoices = await tx.db.select(
    Invoice,
    sql`where status = 'open' and due_date < ${await schoolToday(tx)} and ${isOwn(tx)}
        limit ${BATCH_SIZE} for no key update skip locked`,
  );
  await updateOwned(tx, Invoice, invoices, { status: 'overdue', updatedAt: now(tx.clock) });
  await recordEvents(
    tx,
    invoices.map((invoice) => factAbout(invoice, invoiceOverdue)),
  );
  return invoices.length;
}
