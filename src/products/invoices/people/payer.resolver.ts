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
import { sql } from '../../../kernel/database/sql.ts';
import { findOwned, isOwn } from '../../../kernel/database/tenant-owned.ts';
import { ValidationError } from '../../../kernel/errors.ts';
import { loaderOfChildren } from '../../../kernel/loader.ts';
import { connectionOf, Page, PageArgs } from '../../../kernel/pagination/connection.ts';
import { paginateOwned } from '../../../kernel/pagination/keyset.ts';
import { AccessReportPayload } from '../../../platform/privacy/access-report.ts';
import { disclose } from '../../../platform/privacy/disclosures.ts';
import { invoiceProblems } from '../problems/invoice-problems.ts';
import { PAYER, Payer } from './payer.entity.ts';
import { createPayer, matching, PayerInput, updatePayer } from './payers.ts';
import { RevealArgs } from './reveal-args.ts';
import { erasePayer, payerAccessReport } from './rights.ts';
import { Student } from './student.entity.ts';

const PayerConnection = connectionOf(Payer);
const loadStudentsOf = loaderOfChildren(
  (ctx, ids) =>
    ctx.db.select(
      Student,
      sql`where payer_id = any(${ids}) and ${isOwn(ctx)} order by created_at, id`,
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
    if (!search) return paginateOwned(ctx, Payer, page);
    if (!include?.length || !revealStudents) {
      throw new ValidationError({
        search: invoiceProblems.searchNeedsReveal(),
      });
    }
    const found = await paginateOwned(ctx, Payer, page, {
      conditions: matching(ctx, search),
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
    @Args() _readByTheGuard: RevealArgs,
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
  async createPayer(@Ctx() ctx: Context, @Arg('input') input: PayerInput): Promise<PayerPayload> {
    return { payer: await createPayer(ctx, input) };
  }

  @Mutation(() => PayerPayload)
  @Scope({ role: 'staff' })
  async updatePayer(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input') input: PayerInput,
  ): Promise<PayerPayload> {
    return { payer: await updatePayer(ctx, id, input) };
  }

  @Mutation(() => AccessReportPayload, {
    description: "A payer's and their students' data, who read it, and where it was sent.",
  })
  @Scope({ role: 'owner' })
  createPayerAccessReport(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
  ): Promise<AccessReportPayload> {
    return payerAccessReport(ctx, id);
  }

  @Mutation(() => PayerPayload, {
    description: "For good. Invoices and money stay, and their students' plans end.",
  })
  @Scope({ role: 'owner' })
  async erasePayer(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<PayerPayload> {
    return { payer: await erasePayer(ctx, id) };
  }
}
