import { Entity } from '@mikro-orm/decorators/legacy';
import { Field, Int, ObjectType } from 'type-graphql';
import { Column, nullable } from '../../../kernel/database/columns.ts';
import { Cents } from '../../../kernel/graphql/scalars.ts';
import type { Subject } from '../../../kernel/mutations/change.ts';
import { ImportRun } from '../../../platform/imports/import-run.ts';
import { BelongsToTenant } from '../../../platform/tenants/belongs-to-tenant.ts';

@ObjectType({ simpleResolvers: true, description: 'What the file adds.' })
export class InvoiceImportSummary {
  @Field(() => Int)
  invoices!: number;

  @Field(() => Int, { description: 'Of those, the ones that the file says are paid.' })
  paidInvoices!: number;

  @Field(() => Cents)
  amountCents!: number;

  @Field(() => Int)
  newPayers!: number;

  @Field(() => Int)
  newStudents!: number;

  @Field(() => Int, { description: 'Rows that match a stored invoice, and are left out.' })
  alreadyStored!: number;

  @Field(() => Int, { description: 'Totals, notes, and cancelled or refunded invoices.' })
  skippedRows!: number;
}

@Entity({ tableName: 'invoice_imports' })
@BelongsToTenant()
@ObjectType({ simpleResolvers: true })
export class InvoiceImport extends ImportRun {
  @Field(() => InvoiceImportSummary, {
    ...nullable,
    description: 'Null until the file has been read without a problem.',
  })
  @Column.json(nullable)
  summary!: InvoiceImportSummary | null;
}

export function aboutInvoiceImport({ invoiceImport }: { invoiceImport: InvoiceImport }): Subject {
  return { type: 'InvoiceImport', id: invoiceImport.id };
}
