import { Entity } from '@mikro-orm/decorators/legacy';
import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import type { Context } from '../../kernel/context.ts';
import { Column, nullable } from '../../kernel/database/columns.ts';
import { TenantOwned } from '../../kernel/database/tenant-owned.ts';
import { Computed } from '../../kernel/graphql/computed.ts';
import type { Enum } from '../../kernel/graphql/enums.ts';
import { defineEnum } from '../../kernel/graphql/enums.ts';
import { readerFor } from '../../kernel/reader-for.ts';
import type { Problem } from '../../wording/problem.ts';
import { Reader } from '../../wording/reader.ts';
import type { DateOrder } from '../spreadsheets/read-date.ts';

export const ImportStatus = defineEnum('ImportStatus', ['running', 'succeeded', 'failed'], {
  description: 'A failed import has changed nothing.',
});
export type ImportStatus = Enum<typeof ImportStatus>;

export const DateOrders = defineEnum('DateOrder', ['day_first', 'month_first']);

export interface RowProblem {
  row: number | null;
  column: string | null;
  problem: Problem;
}

/** Kermes 0.2.0 stored an English sentence in the problem's place. */
export type StoredProblem = RowProblem | (Omit<RowProblem, 'problem'> & { message: string });

export function wordRowProblem(stored: StoredProblem, reader: Reader): string {
  return 'problem' in stored ? reader.word(stored.problem) : stored.message;
}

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

  @Field(() => String, {
    ...nullable,
    description: 'The column as people call it, by `Accept-Language`.',
  })
  @Computed(columnLabelOf)
  columnLabel!: string | null;

  @Field(() => String)
  @Computed((stored: StoredProblem, { catalog, language }) =>
    wordRowProblem(stored, readerFor(catalog, language)),
  )
  message!: string;
}

/** A column of a series, such as `ball3` or `prize 5`, has its series' label and its own ending. */
function columnLabelOf({ column }: StoredProblem, { catalog, language }: Context): string | null {
  const reader = new Reader(catalog.dictionary, { language, isIntegrator: false });
  const parts = column?.replace(/^([a-z]+)(\d+)$/, '$1 $2').split(' ');
  return parts?.map((part) => reader.label(part)).join(' ') ?? null;
}

/** What every import of a spreadsheet has, whatever its rows become. */
@Entity({ abstract: true })
@ObjectType({ simpleResolvers: true })
export abstract class ImportRun extends TenantOwned {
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

  @Field(() => Int, { description: 'Rows written so far. They count only once it has succeeded.' })
  @Column.integer()
  written!: number;

  @Field(() => [ImportProblem], { description: 'The first 100.' })
  @Column.json()
  problems!: StoredProblem[];
}

@InputType()
export abstract class ImportInput {
  @Field(() => ID, { description: 'A CSV or XLSX file of up to 100,000 rows.' })
  uploadId!: string;

  @Field(() => Boolean, {
    description: 'Only checks the file. The same upload can then be imported.',
  })
  dryRun!: boolean;

  @Field(() => DateOrders, {
    ...nullable,
    description: "Needed when the file's dates, such as 03/04/2027, do not show it.",
  })
  dateOrder?: DateOrder | null;
}
