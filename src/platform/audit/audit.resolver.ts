import { Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { Scope } from '../../kernel/access/directives.ts';
import type { Context } from '../../kernel/context.ts';
import { tenantOf } from '../../kernel/context.ts';
import { nullable } from '../../kernel/database/columns.ts';
import { sql } from '../../kernel/database/sql.ts';
import type { Page } from '../../kernel/pagination/connection.ts';
import { connectionOf, PageArgs } from '../../kernel/pagination/connection.ts';
import { NEWEST_FIRST, paginate } from '../../kernel/pagination/keyset.ts';
import { loadUser } from '../accounts/load-user.ts';
import { AuditEntry } from './audit-entry.entity.ts';

const AuditEntryConnection = connectionOf(AuditEntry);

@Resolver(() => AuditEntry)
export class AuditResolver {
  @Query(() => AuditEntryConnection, {
    description: 'What members and the operator did in this organization.',
  })
  @Scope({ role: 'owner' })
  auditLog(@Ctx() ctx: Context, @Args() page: PageArgs): Promise<Page<AuditEntry>> {
    return paginate(ctx, AuditEntry, page, {
      where: sql`tenant_id = ${tenantOf(ctx)}`,
      order: NEWEST_FIRST,
    });
  }

  @Query(() => AuditEntryConnection, { description: 'What the operator did anywhere.' })
  @Scope({ role: 'operator' })
  operatorAuditLog(@Ctx() ctx: Context, @Args() page: PageArgs): Promise<Page<AuditEntry>> {
    return paginate(ctx, AuditEntry, page, {
      where: sql`by_operator`,
      order: NEWEST_FIRST,
      filter: { byOperator: true },
    });
  }

  @FieldResolver(() => String, { ...nullable, description: 'Null for the command line.' })
  async actorName(
    @Ctx() ctx: Context,
    @Root() { userId }: Readonly<AuditEntry>,
  ): Promise<string | null> {
    return userId && (await loadUser(ctx, userId)).name;
  }
}
