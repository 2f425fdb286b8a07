import { Arg, Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { z } from 'zod';
import { SameScope, Scope } from '../../kernel/access/directives.ts';
import type { Context } from '../../kernel/context.ts';
import { nullable } from '../../kernel/database/columns.ts';
import type { Page } from '../../kernel/pagination/connection.ts';
import { connectionOf, PageArgs } from '../../kernel/pagination/connection.ts';
import { NEWEST_FIRST, paginate } from '../../kernel/pagination/paginate.ts';
import { line, validate } from '../../kernel/validation.ts';
import { loadUser } from '../accounts/load-user.ts';
import { AuditEntry } from './audit-entry.entity.ts';

const AuditEntryConnection = connectionOf(AuditEntry);

@Resolver(() => AuditEntry)
export class AuditResolver {
  @Query(() => AuditEntryConnection, {
    description: 'What members and the operator did in this organization.',
  })
  @Scope({ role: 'owner' })
  auditLog(
    @Ctx() ctx: Context,
    @Args() page: PageArgs,
    @Arg('except', () => [String], { ...nullable, description: 'Actions to leave out.' })
    except?: string[] | null,
  ): Promise<Page<AuditEntry>> {
    const filter = validate(z.object({ except: z.array(line(80)).max(20).nullish() }), { except });
    return paginate(ctx, AuditEntry, page, {
      order: NEWEST_FIRST,
      filter,
      where: (entry) => (filter.except ?? []).map((action) => entry('action', '!=', action)),
    });
  }

  @Query(() => AuditEntryConnection, { description: 'What the operator did anywhere.' })
  @Scope({ role: 'operator' })
  operatorAuditLog(@Ctx() ctx: Context, @Args() page: PageArgs): Promise<Page<AuditEntry>> {
    return paginate(ctx, AuditEntry, page, {
      acrossTenants: true,
      where: (entry) => [entry.ref('byOperator')],
      order: NEWEST_FIRST,
      filter: { byOperator: true },
    });
  }

  @FieldResolver(() => String, { ...nullable, description: 'Null for the command line.' })
  @SameScope()
  async actorName(
    @Ctx() ctx: Context,
    @Root() { userId }: Readonly<AuditEntry>,
  ): Promise<string | null> {
    return userId && (await loadUser(ctx, userId)).name;
  }
}
