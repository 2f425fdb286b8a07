import { Entity, Index } from '@mikro-orm/decorators/legacy';
import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Column, nullable } from '../../../kernel/database/columns.ts';
import { References } from '../../../kernel/database/references.ts';
import { Day } from '../../../kernel/graphql/scalars.ts';
import type { Subject } from '../../../kernel/mutations/change.ts';
import { Charged } from '../invoices/invoice.entity.ts';
import { Student } from '../people/student.entity.ts';

@Entity({ tableName: 'tuition_plans' })
@Index({ properties: ['studentId'] })
@Index({ properties: ['nextIssueOn'], where: 'next_issue_on is not null' })
@ObjectType({
  simpleResolvers: true,
  description: "Issues a student's tuition once for each month.",
})
export class TuitionPlan extends Charged {
  @Field(() => ID)
  @References(() => Student)
  studentId!: string;

  @Field(() => Int, { description: 'In a shorter month, its last day.' })
  @Column.integer()
  dueDay!: number;

  @Field(() => Int, { description: 'How long before its due date an invoice is issued.' })
  @Column.integer()
  daysAhead!: number;

  @Field(() => String, { description: 'Such as `2027-02`.' })
  @Column.text()
  firstPeriod!: string;

  @Field(() => String)
  @Column.text()
  lastPeriod!: string;

  /** The first month that has no invoice yet. */
  @Column.text()
  nextPeriod!: string;

  @Field(() => Day, { ...nullable, description: 'Null once it has ended.' })
  @Column.date(nullable)
  nextIssueOn!: string | null;
}

export function aboutTuitionPlan({ tuitionPlan }: { tuitionPlan: TuitionPlan }): Subject {
  const { id, firstPeriod, lastPeriod } = tuitionPlan;
  return { type: 'TuitionPlan', id, name: `${firstPeriod} – ${lastPeriod}` };
}
