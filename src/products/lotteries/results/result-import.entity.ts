import { Entity, Index } from '@mikro-orm/decorators/legacy';
import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import type { Instant } from '../../../kernel/clock.ts';
import { now } from '../../../kernel/clock.ts';
import type { Context } from '../../../kernel/context.ts';
import { Column, nullable } from '../../../kernel/database/columns.ts';
import type { Enum } from '../../../kernel/graphql/enums.ts';
import { defineEnum } from '../../../kernel/graphql/enums.ts';
import { DateTime } from '../../../kernel/graphql/scalars.ts';
import { newId } from '../../../kernel/ids.ts';
import type { Subject } from '../../../kernel/mutations/change.ts';
import { ImportProblem } from '../../../platform/imports/import-run.ts';
import type { StoredProblem } from '../../../platform/imports/import-run.ts';
import { lotteryNamed } from '../rules/lotteries.ts';

export const ResultImportStatus = defineEnum('ResultImportStatus', ['running', 'completed']);
export type ResultImportStatus = Enum<typeof ResultImportStatus>;

@Entity({ tableName: 'lottery_result_imports' })
@Index({ properties: ['createdAt', 'id'] })
@ObjectType({
  simpleResolvers: true,
  description:
    'One load of official results. Good rows are stored, and each other one is reported.',
})
export class ResultImport {
  @Field(() => ID)
  @Column.uuid({ primary: true })
  id!: string;

  @Field(() => DateTime)
  @Column.instant()
  createdAt!: Instant;

  @Field(() => String)
  @Column.text()
  lottery!: string;

  @Field(() => String, { description: '`upload`, `command` or `sync`.' })
  @Column.text()
  source!: string;

  @Field(() => ResultImportStatus)
  @Column.oneOf(ResultImportStatus)
  status!: ResultImportStatus;

  @Field(() => Float, { description: 'From 0 to 1.' })
  @Column.double()
  progress!: number;

  @Field(() => Int)
  @Column.integer()
  added!: number;

  @Field(() => Int, { description: 'Results that gained their prizes, or were replaced.' })
  @Column.integer()
  updated!: number;

  @Field(() => Int)
  @Column.integer()
  unchanged!: number;

  @Field(() => [ImportProblem], { description: 'The first 100.' })
  @Column.json()
  problems!: StoredProblem[];

  /** An uploaded file, until its job has run. */
  @Column.bytes({ ...nullable, lazy: true })
  content?: Buffer | null;
}

export function newResultImport(ctx: Context, lottery: string, source: string): ResultImport {
  const counts = { progress: 0, added: 0, updated: 0, unchanged: 0, problems: [] };
  return { id: newId(), createdAt: now(ctx.clock), lottery, source, status: 'running', ...counts };
}

export function aboutResultImport({ id, lottery }: Pick<ResultImport, 'id' | 'lottery'>): Subject {
  return { type: 'ResultImport', id, name: lotteryNamed(lottery).name };
}
