import { addDays, addMonths } from '../../../kernel/calendar.ts';
import { present } from '../../../kernel/collections.ts';
import type { Transaction } from '../../../kernel/context.ts';
import { Invoice } from '../invoices/invoice.entity.ts';
import { issueInvoices, newInvoice } from '../invoices/issue-invoices.ts';
import { schoolToday } from '../invoices/late-charges.ts';
import { loadStudent } from '../people/students.ts';
import { storeNextIssues } from './move-plans.sql.ts';
import { TuitionPlan } from './tuition-plan.entity.ts';

/** A month that is too short for the due day has it on its last. */
function dueDateIn(period: string, { dueDay }: TuitionPlan): string {
  return Temporal.PlainYearMonth.from(period).toPlainDate({ day: dueDay }).toString();
}

export function issueDayOf(period: string, plan: TuitionPlan): string | null {
  return period > plan.lastPeriod ? null : addDays(dueDateIn(period, plan), -plan.daysAhead);
}

/** Issues what the locked plans owe by today, and moves them on in the same transaction. */
export async function issueTuition(tx: Transaction, plans: TuitionPlan[]): Promise<void> {
  const day = await schoolToday(tx);
  const students = await Promise.all(plans.map(({ studentId }) => loadStudent(tx, studentId)));
  const invoices: Invoice[] = [];
  plans.forEach((plan, index) => {
    const {
      id: planId,
      studentId,
      amountCents,
      fineBasisPoints,
      monthlyInterestBasisPoints,
    } = plan;
    const { payerId } = present(students[index]);
    const charge = {
      planId,
      payerId,
      studentId,
      amountCents,
      fineBasisPoints,
      monthlyInterestBasisPoints,
    };
    while (plan.nextIssueOn && plan.nextIssueOn <= day) {
      const period = plan.nextPeriod;
      invoices.push(
        newInvoice(
          tx,
          { ...charge, kind: 'tuition', period, dueDate: dueDateIn(period, plan) },
          day,
        ),
      );
      plan.nextPeriod = addMonths(period, 1);
      plan.nextIssueOn = issueDayOf(plan.nextPeriod, plan);
    }
  });

  await issueInvoices(tx, invoices);
  await storeNextIssues(tx, plans);
}

/** Ends all of these students' plans. Invoices that were issued stay as they are. */
export async function endPlans(tx: Transaction, studentIds: string[]): Promise<void> {
  const theirs = { studentId: { $in: studentIds } };
  await tx.db.em.nativeUpdate(TuitionPlan, theirs, { nextIssueOn: null });
}
