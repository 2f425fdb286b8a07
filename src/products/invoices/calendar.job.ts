import type { Expression } from 'kysely';
import { expressionBuilder } from 'kysely';
import { addDays } from '../../kernel/calendar.ts';
import { now } from '../../kernel/clock.ts';
import type { Context, Transaction } from '../../kernel/context.ts';
import { updateOwned } from '../../kernel/database/tenant-owned.ts';
import { defineJob } from '../../kernel/jobs/job.ts';
import { sweep } from '../../kernel/jobs/sweep.ts';
import type { Chore } from '../../kernel/jobs/sweep.ts';
import { recordEvents } from '../../platform/events/record-events.ts';
import { today } from '../../platform/plans/quotas.ts';
import { Tenant } from '../../platform/tenants/tenant.entity.ts';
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
  run: (ctx) =>
    sweep(ctx, async () => [
      ...choresOf(await schoolsWithTuitionDue(ctx), 'tuition', issueDueTuition),
      ...choresOf(await schoolsWithLateInvoices(ctx), 'overdue', markOverdue),
    ]),
});

/** No zone is further ahead. As a bound, it lets the partial indexes serve. */
function latestDay(ctx: Context): string {
  return addDays(today(ctx), 1);
}

/** Today for the tenant that a query has joined as `school`. */
function localDay({ clock }: Context): Expression<string> {
  const eb = expressionBuilder<{ school: Tenant }, 'school'>();
  return eb.cast(
    eb.fn('timezone', ['school.timeZone', eb.cast(eb.val(now(clock)), 'timestamptz')]),
    'date',
  );
}

function schoolsWithTuitionDue(ctx: Context): Promise<{ id: string }[]> {
  return ctx.db.acrossTenants
    .kysely({ TuitionPlan, Tenant })
    .selectFrom('TuitionPlan as plan')
    .innerJoin('Tenant as school', 'school.id', 'plan.tenantId')
    .select('school.id')
    .distinct()
    .where('plan.nextIssueOn', '<=', latestDay(ctx))
    .where('plan.nextIssueOn', '<=', localDay(ctx))
    .where((eb) => eb(eb.val(INVOICES), '=', eb.fn.any('school.products')))
    .where('school.suspended', '=', false)
    .where('school.billingRestricted', '=', false)
    .execute();
}

function schoolsWithLateInvoices(ctx: Context): Promise<{ id: string }[]> {
  return ctx.db.acrossTenants
    .kysely({ Invoice, Tenant })
    .selectFrom('Invoice as invoice')
    .innerJoin('Tenant as school', 'school.id', 'invoice.tenantId')
    .select('school.id')
    .distinct()
    .where('invoice.status', '=', 'open')
    .where('invoice.dueDate', '<', latestDay(ctx))
    .where('invoice.dueDate', '<', localDay(ctx))
    .execute();
}

function choresOf(
  schools: { id: string }[],
  kind: string,
  doBatch: (tx: Transaction) => Promise<number>,
): Chore[] {
  return schools.map(({ id }) => ({
    tenantId: id,
    name: `${kind} ${id}`,
    doBatch: async (tx) => (await doBatch(tx)) === BATCH_SIZE,
  }));
}

async function issueDueTuition(tx: Transaction): Promise<number> {
  const plans = await tx.db
    .kysely({ TuitionPlan })
    .selectFrom('TuitionPlan')
    .selectAll()
    .where('nextIssueOn', '<=', await schoolToday(tx))
    .limit(BATCH_SIZE)
    .forNoKeyUpdate()
    .skipLocked()
    .execute();
  await issueTuition(tx, plans);
  return plans.length;
}

async function markOverdue(tx: Transaction): Promise<number> {
  const invoices = await tx.db
    .kysely({ Invoice })
    .selectFrom('Invoice')
    .selectAll()
    .where('status', '=', 'open')
    .where('dueDate', '<', await schoolToday(tx))
    .limit(BATCH_SIZE)
    .forNoKeyUpdate()
    .skipLocked()
    .execute();
  await updateOwned(tx, Invoice, invoices, { status: 'overdue', updatedAt: now(tx.clock) });
  await recordEvents(
    tx,
    invoices.map((invoice) => factAbout(invoice, invoiceOverdue)),
  );
  return invoices.length;
}
