import { Args, Ctx, Query, Resolver } from 'type-graphql';
import { Scope } from '../../kernel/access/directives.ts';
import type { Context } from '../../kernel/context.ts';
import type { Page } from '../../kernel/pagination/connection.ts';
import { connectionOf, PageArgs } from '../../kernel/pagination/connection.ts';
import { NEWEST_FIRST, paginate } from '../../kernel/pagination/paginate.ts';
import { PiiAccess } from './pii-access.entity.ts';

const PiiAccessConnection = connectionOf(PiiAccess);

@Resolver()
export class PrivacyResolver {
  @Query(() => PiiAccessConnection, { description: 'Who saw whose personal data, newest first.' })
  @Scope({ role: 'owner' })
  piiAccessLog(@Ctx() ctx: Context, @Args() page: PageArgs): Promise<Page<PiiAccess>> {
    return paginate(ctx, PiiAccess, page, { order: NEWEST_FIRST });
  }
}
