import {
  Arg,
  Args,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Int,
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
import {
  connectionOf,
  countedConnectionOf,
  NumberedPageArgs,
  Page,
  PageArgs,
} from '../../../kernel/pagination/connection.ts';
import { NEWEST_FIRST, paginate } from '../../../kernel/pagination/paginate.ts';
import { findLottery } from '../rules/find-lottery.ts';
import { drawsRead } from '../scopes.ts';
import { LotteryDraw, ticketsOf } from './draw.entity.ts';
import { ContestWindow, findDraw, pageOfDraws } from './find-draws.ts';
import { aboutResultImport, ResultImport } from './result-import.entity.ts';
import { createResultUpload } from './upload-results.ts';

const LotteryDrawConnection = countedConnectionOf(LotteryDraw);
const ResultImportConnection = connectionOf(ResultImport);

@ObjectType()
class ResultUploadPayload {
  @Field(() => ID, { description: 'Of the import, which starts when the file arrives.' })
  id!: string;

  @Field(() => String, {
    description: "PUT the file's bytes here within 15 minutes: 25 MB at most.",
  })
  url!: string;
}

@Resolver(() => LotteryDraw)
export class LotteryDrawResolver {
  @Query(() => LotteryDrawConnection, { description: 'Newest first.' })
  @Scope({ role: 'signed_in', key: drawsRead })
  async lotteryDraws(
    @Ctx() ctx: Context,
    @Arg('slug') slug: string,
    @Args() page: NumberedPageArgs,
    @Args() window: ContestWindow,
  ): Promise<Page<LotteryDraw>> {
    return pageOfDraws(ctx, (await findLottery(ctx, slug)).slug, page, window);
  }

  @Query(() => LotteryDraw)
  @Scope({ role: 'signed_in', key: drawsRead })
  async lotteryDraw(
    @Ctx() ctx: Context,
    @Arg('slug') slug: string,
    @Arg('number', () => Int, {
      ...nullable,
      description: "The contest's. By default, the latest.",
    })
    number?: number | null,
  ): Promise<LotteryDraw> {
    return findDraw(ctx, (await findLottery(ctx, slug)).slug, number);
  }

  @FieldResolver(() => [String], {
    ...nullable,
    description: "Federal's numbers with their leading zeros.",
  })
  @SameScope()
  tickets(@Root() draw: Readonly<LotteryDraw>): string[] | null {
    return ticketsOf(draw);
  }

  @Query(() => ResultImportConnection, { description: 'Newest first.' })
  @Scope({ role: 'operator' })
  resultImports(@Ctx() ctx: Context, @Args() page: PageArgs): Promise<Page<ResultImport>> {
    return paginate(ctx, ResultImport, page, { order: NEWEST_FIRST });
  }

  @Mutation(() => ResultUploadPayload, { description: "Takes Caixa's XLSX, CSV, HTML or JSON." })
  @Scope({ role: 'operator' })
  @Change({ subject: aboutResultImport })
  importLotteryResults(
    @Ctx() tx: Transaction,
    @Arg('slug') slug: string,
    @Arg('replace', () => Boolean, {
      defaultValue: false,
      description: "Lets the file's results take the place of stored ones that differ.",
    })
    replace: boolean,
  ): Promise<ResultUploadPayload & { lottery: string }> {
    return createResultUpload(tx, slug, replace);
  }
}
