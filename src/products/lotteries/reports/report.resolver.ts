import {
  Arg,
  Args,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Mutation,
  ObjectType,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { SameScope, Scope } from '../../../kernel/access/directives.ts';
import type { Context } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { findOwned } from '../../../kernel/database/tenant-owned.ts';
import type { Commit } from '../../../kernel/mutations/change.ts';
import { PreparedChange } from '../../../kernel/mutations/change.ts';
import { connectionOf, Page, PageArgs } from '../../../kernel/pagination/connection.ts';
import { NEWEST_FIRST, paginate } from '../../../kernel/pagination/paginate.ts';
import { readerFor } from '../../../kernel/reader-for.ts';
import { platformProblems } from '../../../platform/problems/platform-problems.ts';
import { walletsRead } from '../scopes.ts';
import { Wallet } from '../wallets/wallet.entity.ts';
import type { RequestedReport } from './report.entity.ts';
import { aboutWalletReport, WalletReport } from './report.entity.ts';
import { downloadUrl, requestReport } from './reports.ts';

const WalletReportConnection = connectionOf(WalletReport);

@ObjectType()
class WalletReportPayload {
  @Field(() => WalletReport)
  report!: WalletReport;
}

@Resolver(() => WalletReport)
export class ReportResolver {
  @Query(() => WalletReport)
  @Scope({ role: 'viewer', key: walletsRead })
  walletReport(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<WalletReport> {
    return findOwned(ctx, WalletReport, id);
  }

  @Query(() => WalletReportConnection, { description: 'Newest first.' })
  @Scope({ role: 'viewer', key: walletsRead })
  async walletReports(
    @Ctx() ctx: Context,
    @Arg('walletId', () => ID) walletId: string,
    @Args() page: PageArgs,
  ): Promise<Page<WalletReport>> {
    const { id } = await findOwned(ctx, Wallet, walletId);
    return paginate(ctx, WalletReport, page, {
      order: NEWEST_FIRST,
      where: (report) => [report('walletId', '=', id)],
      filter: { id },
    });
  }

  @FieldResolver(() => String, {
    ...nullable,
    description: 'Once it is ready. It works for an hour and needs no key, so do not pass it on.',
  })
  @SameScope()
  downloadUrl(@Ctx() ctx: Context, @Root() report: Readonly<WalletReport>): string | null {
    return downloadUrl(ctx, report);
  }

  @FieldResolver(() => String, { ...nullable, description: 'Why it failed.' })
  @SameScope()
  error(
    @Ctx() { catalog, language }: Context,
    @Root() report: Readonly<WalletReport>,
  ): string | null {
    if (report.status !== 'failed') return null;
    return readerFor(catalog, language).message([platformProblems.interrupted()]);
  }

  @Mutation(() => WalletReportPayload)
  @Scope({ role: 'viewer', key: walletsRead })
  @PreparedChange({ subject: aboutWalletReport })
  createWalletReport(
    @Ctx() ctx: Context,
    @Arg('walletId', () => ID) walletId: string,
  ): Promise<Commit<RequestedReport>> {
    return requestReport(ctx, walletId);
  }
}
