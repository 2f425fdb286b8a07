import { Entity } from '@mikro-orm/decorators/legacy';
import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Column, nullable } from '../../../kernel/database/columns.ts';
import { References } from '../../../kernel/database/references.ts';
import { Cents } from '../../../kernel/graphql/scalars.ts';
import { ImportRun } from '../../../platform/imports/import-run.ts';
import { Raffle } from '../raffles/raffle.entity.ts';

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
export class SalesImport extends ImportRun {
  @Field(() => ID)
  @References(() => Raffle)
  raffleId!: string;

  @Field(() => ImportSummary, {
    ...nullable,
    description: 'Null until the file has been read without a problem.',
  })
  @Column.json(nullable)
  summary!: ImportSummary | null;
}
