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
import { Scope } from '../../../kernel/access/directives.ts';
import type { Context } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { sql } from '../../../kernel/database/sql.ts';
import { findOwned } from '../../../kernel/database/tenant-owned.ts';
import { connectionOf, Page, PageArgs } from '../../../kernel/pagination/connection.ts';
import { paginateOwned } from '../../../kernel/pagination/keyset.ts';
import { walletsRead } from '../scopes.ts';
import { Wallet } from '../wallets/wallet.entity.ts';
import { WalletReport } from './report.entity.ts';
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
    return paginateOwned(ctx, WalletReport, page, {
      conditions: sql`and wallet_id = ${id}`,
      filter: { id },
    });
  }

  @FieldResolver(() => String, {
    ...nullable,
    description: 'Once it is ready. It works for an hour and needs no key, so do not pass it on.',
  })
  downloadUrl(@Ctx() ctx: Context, @Root() report: Readonly<WalletReport>): string | null {
    return downloadUrl(ctx, report);
  }

  @Mutation(() => WalletReportPayload)
  @Scope({ role: 'viewer', key: walletsRead })
  async createWalletReport(
    @Ctx() ctx: Context,
    @Arg('walletId', () => ID) walletId: string,
  ): Promise<WalletReportPayload> {
    return { report: await requestReport(ctx, walletId) };
  }
}
