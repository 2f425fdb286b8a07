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
import type { Context, Transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { findOwned } from '../../../kernel/database/tenant-owned.ts';
import { ValidationError } from '../../../kernel/errors.ts';
import { loaderOfChildren } from '../../../kernel/loader.ts';
import { Change } from '../../../kernel/mutations/change.ts';
import { connectionOf, Page, PageArgs } from '../../../kernel/pagination/connection.ts';
import { NEWEST_FIRST, paginate } from '../../../kernel/pagination/paginate.ts';
import { AccessReportPayload } from '../../../platform/privacy/access-report.ts';
import { disclose } from '../../../platform/privacy/disclosures.ts';
import { invoiceProblems } from '../problems/invoice-problems.ts';
import { aboutPayer, Payer, PAYER } from './payer.entity.ts';
import { createPayer, matching, PayerInput, updatePayer } from './payers.ts';
import { RevealArgs } from './reveal-args.ts';
import { erasePayer, payerAccessReport } from './rights.ts';
import { Student } from './student.entity.ts';

const PayerConnection = connectionOf(Payer);
const loadStudentsOf = loaderOfChildren(
  (ctx, ids) =>
    ctx.db.em.find(
      Student,
      { payerId: { $in: ids } },
      { orderBy: { createdAt: 'asc', id: 'asc' } },
    ),
  (student) => student.payerId,
);

@ObjectType()
class PayerPayload {
  @Field(() => Payer)
  payer!: Payer;
}

@Resolver(() => Payer)
export class PayerResolver {
  @Query(() => PayerConnection, { description: 'Newest first.' })
  @Scope({ role: 'viewer' })
  async payers(
    @Ctx() ctx: Context,
    @Info() info: GraphQLResolveInfo,
    @Args() page: PageArgs,
    @Args() { include, revealStudents }: RevealArgs,
    @Arg('search', () => String, {
      ...nullable,
      description:
        "A CPF, or part of a payer's or a student's name. It needs both reveals, and is logged.",
    })
    search?: string | null,
  ): Promise<Page<Payer>> {
    if (!search) return paginate(ctx, Payer, page, { order: NEWEST_FIRST });
    if (!include?.length || !revealStudents) {
      throw new ValidationError({
        search: invoiceProblems.searchNeedsReveal(),
      });
    }
    const found = await paginate(ctx, Payer, page, {
      order: NEWEST_FIRST,
      where: matching(ctx, search),
      filter: { search },
    });
    for (const { id } of found.nodes) disclose(ctx, PAYER, id, info);
    return found;
  }

  @Query(() => Payer)
  @Scope({ role: 'viewer' })
  payer(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Args() _reveal: RevealArgs,
  ): Promise<Payer> {
    return findOwned(ctx, Payer, id);
  }

  @FieldResolver(() => [Student])
  @Scope({ role: 'viewer' })
  students(@Ctx() ctx: Context, @Root('id') id: string): Promise<Student[]> {
    return loadStudentsOf(ctx, id);
  }

  @Mutation(() => PayerPayload, { description: 'It needs a name and a CPF.' })
  @Scope({ role: 'staff' })
  @Change({ subject: aboutPayer })
  async createPayer(
    @Ctx() tx: Transaction,
    @Arg('input') input: PayerInput,
  ): Promise<PayerPayload> {
    return { payer: await createPayer(tx, input) };
  }

  @Mutation(() => PayerPayload)
  @Scope({ role: 'staff' })
  @Change({ subject: aboutPayer })
  async updatePayer(
    @Ctx() tx: Transaction,
    @Arg('id', () => ID) id: string,
    @Arg('input') input: PayerInput,
  ): Promise<PayerPayload> {
    return { payer: await updatePayer(tx, id, input) };
  }

  @Mutation(() => AccessReportPayload, {
    description: "A payer's and their students' data, who read it, and where it was sent.",
  })
  @Scope({ role: 'owner' })
  @Change({ subject: (payer: { id: string }) => aboutPayer({ payer }), runsAgain: true })
  createPayerAccessReport(
    @Ctx() tx: Transaction,
    @Arg('id', () => ID) id: string,
  ): Promise<AccessReportPayload> {
    return payerAccessReport(tx, id);
  }

  @Mutation(() => PayerPayload, {
    description: "For good. Invoices and money stay, and their students' plans end.",
  })
  @Scope({ role: 'owner' })
  @Change({ subject: aboutPayer })
  async erasePayer(@Ctx() tx: Transaction, @Arg('id', () => ID) id: string): Promise<PayerPayload> {
    return { payer: await erasePayer(tx, id) };
  }
}
