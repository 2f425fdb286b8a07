import { Field, ID, InputType, Int } from 'type-graphql';
import { addMonths, monthOf } from '../../../kernel/calendar.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { retryOnConflict } from '../../../kernel/database/database-errors.ts';
import { sql } from '../../../kernel/database/sql.ts';
import { lockOwned, newOwned } from '../../../kernel/database/tenant-owned.ts';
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
import { schoolToday } from '../invoices/late-charges.ts';
import { Payer } from '../people/payer.entity.ts';
import { holdKnown, requireKnown } from '../people/payers.ts';
import { Student } from '../people/student.entity.ts';
import { invoiceProblems } from '../problems/invoice-problems.ts';
import { INVOICES } from '../product.ts';
import { endPlans, issueDayOf, issueTuition } from './issue-tuition.ts';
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

export function createTuitionPlan(
  ctx: Context,
  input: CreateTuitionPlanInput,
): Promise<TuitionPlan> {
  return retryOnConflict(() =>
    transaction(ctx, async (tx) => {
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
      await tx.db.insert(TuitionPlan, [plan]);
      await issueTuition(tx, [plan]);
      return plan;
    }),
  );
}

/** The student's lock keeps a second plan, such as from a second click, from billing the same months. */
async function checkMonths(
  tx: Transaction,
  { studentId, firstPeriod, lastPeriod }: TuitionPlan,
): Promise<void> {
  if (firstPeriod < addMonths(monthOf(await schoolToday(tx)), -MOST_MONTHS_BACK)) {
    throw new ValidationError({
      firstPeriod: invoiceProblems.startsTooEarly({ months: MOST_MONTHS_BACK }),
    });
  }
  if (lastPeriod < firstPeriod || lastPeriod >= addMonths(firstPeriod, MOST_MONTHS)) {
    throw new ValidationError({ lastPeriod: invoiceProblems.planLength({ months: MOST_MONTHS }) });
  }
  const { period } = await tx.db.queryOne<{ period: string | null }>(sql`
    select min(period) as period from (
      select greatest(next_period, ${firstPeriod}) as period from tuition_plans
      where student_id = ${studentId} and next_issue_on is not null
        and next_period <= ${lastPeriod} and last_period >= ${firstPeriod}
      union all select period from invoices
      where student_id = ${studentId} and kind = 'tuition' and status <> 'cancelled'
        and period between ${firstPeriod} and ${lastPeriod}
    ) taken`);
  if (period) throw new KermesError(invoiceProblems.billedAlready({ period }));
}

export function endTuitionPlan(ctx: Context, id: string): Promise<TuitionPlan> {
  return transaction(ctx, async (tx) => {
    const plan = await lockOwned(tx, TuitionPlan, id);
    await endPlans(tx, sql`id = ${plan.id}`);
    return { ...plan, nextIssueOn: null };
  });
}
