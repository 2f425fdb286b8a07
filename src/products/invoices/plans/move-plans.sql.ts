import type { Transaction } from '../../../kernel/context.ts';
import { sql } from '../../../kernel/database/sql.ts';
import { isOwn } from '../../../kernel/database/tenant-filter.sql.ts';
import type { TuitionPlan } from './tuition-plan.entity.ts';

/** Stores each plan's own next month and day, in one statement. */
export async function storeNextIssues(tx: Transaction, plans: TuitionPlan[]): Promise<void> {
  const moved = JSON.stringify(plans, ['id', 'nextPeriod', 'nextIssueOn']);
  await tx.db.sql.query(sql`
    update tuition_plans plan set next_period = moved."nextPeriod", next_issue_on = moved."nextIssueOn"
    from json_to_recordset(${moved}) as moved(id uuid, "nextPeriod" text, "nextIssueOn" date)
    where plan.id = moved.id and ${isOwn(tx)}`);
}
