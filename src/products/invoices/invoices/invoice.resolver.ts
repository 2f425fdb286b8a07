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
import { SameScope, Scope } from '../../../kernel/access/directives.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { Change } from '../../../kernel/mutations/change.ts';
import { connectionOf, Page, PageArgs } from '../../../kernel/pagination/connection.ts';
import { NEWEST_FIRST, paginate } from '../../../kernel/pagination/paginate.ts';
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
import { aboutInvoice, Invoice, UNPAID } from './invoice.entity.ts';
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
    @Args() _reveal: RevealArgs,
    @Arg('filter', () => InvoiceFilter, nullable) filter?: InvoiceFilter | null,
  ): Promise<Page<Invoice>> {
    const where = invoiceConditions(filter ?? {});
    return paginate(ctx, Invoice, page, { order: NEWEST_FIRST, where, filter, isHot: true });
  }

  @Query(() => Invoice)
  @Scope({ role: 'viewer', key: invoicesRead })
  invoice(
    @Ctx() ctx: Context,
    @Arg('id', () => ID, { description: "The invoice's id or its code." }) id: string,
    @Args() _reveal: RevealArgs,
  ): Promise<Invoice> {
    return findInvoice(ctx, id);
  }

  @FieldResolver(() => String, { description: 'Generated from the kind and the period.' })
  @SameScope()
  description(@Root() invoice: Readonly<Invoice>): string {
    return describeInvoice(invoice);
  }

  @FieldResolver(() => AmountDue, { ...nullable, description: 'Today, while it is unpaid.' })
  @SameScope()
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
  @SameScope()
  piiIncluded(@Ctx() ctx: Context, @Info() info: GraphQLResolveInfo): boolean {
    return isRevealed(ctx, PAYER, info);
  }

  @Mutation(() => InvoicePayload)
  @Scope({ role: 'staff' })
  @Change({ subject: aboutInvoice })
  async createInvoice(
    @Ctx() tx: Transaction,
    @Arg('input') input: CreateInvoiceInput,
  ): Promise<InvoicePayload> {
    return { invoice: await createInvoice(tx, input) };
  }

  @Mutation(() => InvoicePayload)
  @Scope({ role: 'staff' })
  @Change({ subject: aboutInvoice })
  async updateInvoice(
    @Ctx() tx: Transaction,
    @Arg('id', () => ID) id: string,
    @Arg('input') input: UpdateInvoiceInput,
  ): Promise<InvoicePayload> {
    return { invoice: await updateInvoice(tx, id, input) };
  }

  @Mutation(() => InvoicePayload)
  @Scope({ role: 'staff' })
  @Change({ subject: aboutInvoice })
  async cancelInvoice(
    @Ctx() tx: Transaction,
    @Arg('id', () => ID) id: string,
  ): Promise<InvoicePayload> {
    return { invoice: await cancelInvoice(tx, id) };
  }
}
