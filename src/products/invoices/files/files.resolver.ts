import {
  Arg,
  Args,
  Ctx,
  Field,
  ID,
  InputType,
  Mutation,
  ObjectType,
  Query,
  Resolver,
} from 'type-graphql';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { findOwned } from '../../../kernel/database/tenant-owned.ts';
import { Change } from '../../../kernel/mutations/change.ts';
import { ExportPayload } from '../../../platform/exports/define-exports.ts';
import { startImport } from '../../../platform/imports/define-import.ts';
import { ImportInput } from '../../../platform/imports/import-run.ts';
import { currentTenant, requireSelling } from '../../../platform/tenants/current-tenant.ts';
import { invoiceConditions, InvoiceFilter } from '../invoices/find-invoices.ts';
import { RevealArgs } from '../people/reveal-args.ts';
import { INVOICES } from '../product.ts';
import { invoiceExports } from './export-invoices.ts';
import { runInvoiceImport } from './import-invoices.job.ts';
import { aboutInvoiceImport, InvoiceImport } from './invoice-import.entity.ts';

@InputType()
class ImportInvoicesInput extends ImportInput {}

@ObjectType()
class InvoiceImportPayload {
  @Field(() => InvoiceImport)
  invoiceImport!: InvoiceImport;
}

@Resolver()
export class InvoiceFilesResolver {
  @Query(() => InvoiceImport)
  @Scope({ role: 'staff' })
  invoiceImport(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<InvoiceImport> {
    return findOwned(ctx, InvoiceImport, id);
  }

  @Mutation(() => InvoiceImportPayload, {
    description: 'Starts importing invoices with their payers and students: all or nothing.',
  })
  @Scope({ role: 'staff' })
  @Change({ subject: aboutInvoiceImport })
  async importInvoices(
    @Ctx() tx: Transaction,
    @Arg('input') input: ImportInvoicesInput,
  ): Promise<InvoiceImportPayload> {
    requireSelling(await currentTenant(tx), INVOICES);
    return { invoiceImport: await startImport(tx, runInvoiceImport, input, { summary: null }) };
  }

  @Mutation(() => ExportPayload, { description: 'A link to a CSV file of invoices.' })
  @Scope({ role: 'viewer', duringMaintenance: true })
  @Change({ subject: null })
  async createInvoiceExport(
    @Ctx() tx: Transaction,
    @Args() { include, revealStudents }: RevealArgs,
    @Arg('filter', () => InvoiceFilter, nullable) filter?: InvoiceFilter | null,
  ): Promise<ExportPayload> {
    invoiceConditions(filter ?? {}); // Refuses a bad filter now, and not in the middle of the file.
    return invoiceExports.link(tx, 'invoices', {
      filter: filter ?? {},
      withPayers: Boolean(include?.length),
      withStudents: Boolean(revealStudents),
      timeZone: (await currentTenant(tx)).timeZone,
    });
  }
}
