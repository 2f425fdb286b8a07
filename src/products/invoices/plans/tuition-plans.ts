import { Field, ID, InputType, Int } from 'type-graphql';
import { addMonths, monthOf } from '../../../kernel/calendar.ts';
import type { Transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { lockOwned, newOwned, updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { KermesError, ValidationError } from '../../../kernel/errors.ts';
import { Cents } from '../../../kernel/graphql/scalars.ts';
import { integer, validate } from '../../../kernel/validation.ts';
import { currentTenant, requireSelling } from '../../../platform/tenants/current-tenant.ts';
import {
  chargeRules,
  LateChargesInput,
  periodRule,
  USUAL_LATE_CHARGES,
} from '../invoices/charge-input.ts';
import { Invoice } from '../invoices/invoice.entity.ts';
import { schoolToday } from '../invoices/late-charges.ts';
import { Payer } from '../people/payer.entity.ts';
import { holdKnown, requireKnown } from '../people/payers.ts';
import { Student } from '../people/student.entity.ts';
import { invoiceProblems } from '../problems/invoice-problems.ts';
import { INVOICES } from '../product.ts';
import { issueDayOf, issueTuition } from './issue-tuition.ts';
import { TuitionPlan } from './tuition-plan.entity.ts';

const USUAL_DAYS_AHEAD = 10;
const MOST_MONTHS_BACK = 12;
const MOST_MONTHS = 60;

@InputType()
export class CreateTuitionPlanInput extends LateChargesInput {
  @Field(() => ID)
  studentId!: string;

  @Field(() => Cents)
  amountCents!: number;

  @Field(() => Int)
  dueDay!: number;

  @Field(() => String, { description: 'Such as `2027-02`. Past months are issued at once.' })
  firstPeriod!: string;

  @Field(() => String)
  lastPeriod!: string;

  @Field(() => Int, { ...nullable, description: `By default, ${USUAL_DAYS_AHEAD}.` })
  daysAhead?: number;
}

const rules = chargeRules.extend({
  dueDay: integer(1, 31),
  firstPeriod: periodRule,
  lastPeriod: periodRule,
  daysAhead: integer(0, 365).default(USUAL_DAYS_AHEAD),
});

export async function createTuitionPlan(
  tx: Transaction,
  input: CreateTuitionPlanInput,
): Promise<TuitionPlan> {
  requireSelling(await currentTenant(tx), INVOICES);
  const student = await lockOwned(tx, Student, input.studentId);
  await holdKnown(tx, Payer, requireKnown(student).payerId);
  const given = validate(rules, input);
  const plan: TuitionPlan = {
    ...newOwned(tx),
    ...given,
    fineBasisPoints: given.fineBasisPoints ?? USUAL_LATE_CHARGES.fineBasisPoints,
    monthlyInterestBasisPoints:
      given.monthlyInterestBasisPoints ?? USUAL_LATE_CHARGES.monthlyInterestBasisPoints,
    studentId: student.id,
    nextPeriod: given.firstPeriod,
    nextIssueOn: null,
  };
  await checkMonths(tx, plan);
  plan.nextIssueOn = issueDayOf(plan.firstPeriod, plan);
  await tx.db.em.insert(TuitionPlan, plan);
  await issueTuition(tx, [plan]);
  return plan;
}

/** The student's lock keeps a second plan, such as from a second click, from billing the same months. */
async function checkMonths(tx: Transaction, plan: TuitionPlan): Promise<void> {
  const { firstPeriod, lastPeriod } = plan;
  if (firstPeriod < addMonths(monthOf(await schoolToday(tx)), -MOST_MONTHS_BACK)) {
    throw new ValidationError({
      firstPeriod: invoiceProblems.startsTooEarly({ months: MOST_MONTHS_BACK }),
    });
  }
  if (lastPeriod < firstPeriod || lastPeriod >= addMonths(firstPeriod, MOST_MONTHS)) {
    throw new ValidationError({ lastPeriod: invoiceProblems.planLength({ months: MOST_MONTHS }) });
  }
  const period = await firstBilledMonth(tx, plan);
  if (period) throw new KermesError(invoiceProblems.billedAlready({ period }));
}

/** Plans are read before invoices, so that a month that is issued in between is still seen. */
async function firstBilledMonth(
  { db }: Transaction,
  { studentId, firstPeriod, lastPeriod }: TuitionPlan,
): Promise<string | undefined> {
  const plans = await db.em.find(TuitionPlan, {
    studentId,
    nextIssueOn: { $ne: null },
    nextPeriod: { $lte: lastPeriod },
    lastPeriod: { $gte: firstPeriod },
  });
  const invoices = await db.em.find(Invoice, {
    studentId,
    kind: 'tuition',
    status: { $ne: 'cancelled' },
    period: { $gte: firstPeriod, $lte: lastPeriod },
  });
  const planned = plans.map(({ nextPeriod }) =>
    nextPeriod > firstPeriod ? nextPeriod : firstPeriod,
  );
  return [...planned, ...invoices.map(({ period }) => period)].toSorted()[0];
}

/** Invoices that were issued stay as they are. */
export async function endTuitionPlan(tx: Transaction, id: string): Promise<TuitionPlan> {
  const plan = await lockOwned(tx, TuitionPlan, id);
  await updateOwned(tx, TuitionPlan, [plan], { nextIssueOn: null });
  return plan;
}
