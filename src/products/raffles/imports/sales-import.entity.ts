import { Entity } from '@mikro-orm/decorators/legacy';
import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Column, nullable } from '../../../kernel/database/columns.ts';
import { References } from '../../../kernel/database/references.ts';
import { TenantOwned } from '../../../kernel/database/tenant-owned.ts';
import type { Enum } from '../../../kernel/graphql/enums.ts';
import { defineEnum } from '../../../kernel/graphql/enums.ts';
import { Cents } from '../../../kernel/graphql/scalars.ts';
import type { DateOrder } from '../../../platform/spreadsheets/read-date.ts';
import { Raffle } from '../raffles/raffle.entity.ts';

export const ImportStatus = defineEnum('ImportStatus', ['running', 'succeeded', 'failed'], {
  description: 'A failed import has changed nothing.',
});
export type ImportStatus = Enum<typeof ImportStatus>;

export const DateOrders = defineEnum('DateOrder', ['day_first', 'month_first']);

@ObjectType({
  simpleResolvers: true,
  description: 'It never quotes a name, a phone or an address.',
})
export class ImportProblem {
  @Field(() => Int, {
    ...nullable,
    description: 'As the spreadsheet numbers it. Null for the whole file.',
  })
  row!: number | null;

  @Field(() => String, nullable)
  column!: string | null;

  @Field(() => String)
  message!: string;
}

@ObjectType({ simpleResolvers: true, description: 'What the file holds.' })
export class ImportSummary {
  @Field(() => Int)
  paidOrders!: number;

  @Field(() => Int)
  pendingOrders!: number;

  @Field(() => Int)
  numbers!: number;

  @Field(() => Cents)
  paidCents!: number;

  @Field(() => Int, {
    description: 'Unsold numbers, totals, and cancelled, expired or refunded sales.',
  })
  skippedRows!: number;
}

@Entity({ tableName: 'sales_imports' })
@ObjectType({ simpleResolvers: true })
export class SalesImport extends TenantOwned {
  @Field(() => ID)
  @References(() => Raffle)
  raffleId!: string;

  @Column.uuid()
  uploadId!: string;

  @Field(() => Boolean)
  @Column.boolean()
  dryRun!: boolean;

  @Column.oneOf(DateOrders, nullable)
  dateOrder!: DateOrder | null;

  @Field(() => ImportStatus)
  @Column.oneOf(ImportStatus)
  status!: ImportStatus;

  @Field(() => Int, {
    description: 'Orders written so far. They count only once it has succeeded.',
  })
  @Column.integer()
  written!: number;

  @Field(() => ImportSummary, {
    ...nullable,
    description: 'Null until the file has been read without a problem.',
  })
  @Column.json(nullable)
  summary!: ImportSummary | null;

  @Field(() => [ImportProblem], { description: 'The first 100.' })
  @Column.json()
  problems!: ImportProblem[];
}
