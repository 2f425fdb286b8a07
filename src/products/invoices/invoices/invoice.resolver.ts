import type { GraphQLResolveInfo } from 'graphql';
import {
  Arg,
  Args,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Info,
  Mutation,
  ObjectType,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Context } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { connectionOf, Page, PageArgs } from '../../../kernel/pagination/connection.ts';
import { paginateOwned } from '../../../kernel/pagination/keyset.ts';
import { isRevealed } from '../../../platform/privacy/disclosures.ts';
import { PAYER, Payer } from '../people/payer.entity.ts';
import { loadPayer } from '../people/payers.ts';
import { RevealArgs } from '../people/reveal-args.ts';
import { Student } from '../people/student.entity.ts';
import { loadStudent } from '../people/students.ts';
import { invoicesRead } from '../scopes.ts';
import { cancelInvoice, updateInvoice, UpdateInvoiceInput } from './change-invoice.ts';
import { describeInvoice } from './description.ts';
import { findInvoice, invoiceConditions, InvoiceFilter } from './find-invoices.ts';
import { Invoice, UNPAID } from './invoice.entity.ts';
import { createInvoice, CreateInvoiceInput } from './issue-invoices.ts';
import { AmountDue, amountDueOn, schoolToday } from './late-charges.ts';

const InvoiceConnection = connectionOf(Invoice);

@ObjectType()
export class InvoicePayload {
  @Field(() => Invoice)
  invoice!: Invoice;
}

@Resolver(() => Invoice)
export class InvoiceResolver {
  @Query(() => InvoiceConnection, { description: 'Newest first.' })
  @Scope({ role: 'viewer', key: invoicesRead })
  invoices(
    @Ctx() ctx: Context,
    @Args() page: PageArgs,
    @Args() _readByTheGuard: RevealArgs,
    @Arg('filter', () => InvoiceFilter, nullable) filter?: InvoiceFilter | null,
  ): Promise<Page<Invoice>> {
    const conditions = invoiceConditions(filter ?? {});
    return paginateOwned(ctx, Invoice, page, {
      conditions,
      filter,
      prepare: conditions.values.length === 0,
    });
  }

  @Query(() => Invoice)
  @Scope({ role: 'viewer', key: invoicesRead })
  invoice(
    @Ctx() ctx: Context,
    @Arg('id', () => ID, { description: "The invoice's id or its code." }) id: string,
    @Args() _readByTheGuard: RevealArgs,
  ): Promise<Invoice> {
    return findInvoice(ctx, id);
  }

  @FieldResolver(() => String, { description: 'Generated from the kind and the period.' })
  description(@Root() invoice: Readonly<Invoice>): string {
    return describeInvoice(invoice);
  }

  @FieldResolver(() => AmountDue, { ...nullable, description: 'Today, while it is unpaid.' })
  async amountDue(
    @Ctx() ctx: Context,
    @Root() invoice: Readonly<Invoice>,
  ): Promise<AmountDue | null> {
    return UNPAID.includes(invoice.status) ? amountDueOn(invoice, await schoolToday(ctx)) : null;
  }

  @FieldResolver(() => Payer)
  @Scope({ role: 'viewer', key: invoicesRead })
  payer(@Ctx() ctx: Context, @Root('payerId') payerId: string): Promise<Payer> {
    return loadPayer(ctx, payerId);
  }

  @FieldResolver(() => Student, nullable)
  @Scope({ role: 'viewer' })
  student(@Ctx() ctx: Context, @Root() { studentId }: Readonly<Invoice>): Promise<Student> | null {
    return studentId === null ? null : loadStudent(ctx, studentId);
  }

  @FieldResolver(() => Boolean, { description: 'Whether `payer` is in full rather than masked.' })
  piiIncluded(@Ctx() ctx: Context, @Info() info: GraphQLResolveInfo): boolean {
    return isRevealed(ctx, PAYER, info);
  }

  @Mutation(() => InvoicePayload)
  @Scope({ role: 'staff' })
  async createInvoice(
    @Ctx() ctx: Context,
    @Arg('input') input: CreateInvoiceInput,
  ): Promise<InvoicePayload> {
    return { invoice: await createInvoice(ctx, input) };
  }

  @Mutation(() => InvoicePayload)
  @Scope({ role: 'staff' })
  async updateInvoice(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input') input: UpdateInvoiceInput,
  ): Promise<InvoicePayload> {
    return { invoice: await updateInvoice(ctx, id, input) };
  }

  @Mutation(() => InvoicePayload)
  @Scope({ role: 'staff' })
  async cancelInvoice(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
  ): Promise<InvoicePayload> {
    return { invoice: await cancelInvoice(ctx, id) };
  }
}
