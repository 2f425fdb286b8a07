import {
  Arg,
  Args,
  ArgsType,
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
import type { Context, Transaction } from '../../../kernel/context.ts';
import { actingFor, transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import type { Sql } from '../../../kernel/database/sql.ts';
import { sql, when } from '../../../kernel/database/sql.ts';
import { findOwned } from '../../../kernel/database/tenant-owned.ts';
import { notFound } from '../../../kernel/errors.ts';
import { isId } from '../../../kernel/ids.ts';
import { loaderOfChildren } from '../../../kernel/loader.ts';
import type { Page } from '../../../kernel/pagination/connection.ts';
import { connectionOf, PageArgs } from '../../../kernel/pagination/connection.ts';
import { NEWEST_FIRST, paginate, paginateOwned } from '../../../kernel/pagination/keyset.ts';
import { loadTenant } from '../../../platform/tenants/current-tenant.ts';
import { IncludeBuyerArgs } from '../buyers/buyer-details.ts';
import {
  openTicket,
  OpenSupportTicketInput,
  replyToTicket,
  updateTicket,
  UpdateSupportTicketInput,
} from './support-desk.ts';
import { SupportMessage } from './support-message.entity.ts';
import {
  SupportScope,
  SupportStatus,
  SupportTicket,
  ticketNumber,
} from './support-ticket.entity.ts';

const SupportTicketConnection = connectionOf(SupportTicket);

/** Not by tenant, because the operator reads across them. Only a ticket that one may see leads here. */
export const loadSupportMessages = loaderOfChildren(
  (ctx, ids) =>
    ctx.db.select(SupportMessage, sql`where ticket_id = any(${ids}) order by created_at, id`),
  (message) => message.ticketId,
);

@ArgsType()
class InboxArgs extends PageArgs {
  @Field(() => [SupportStatus], nullable)
  statuses?: SupportStatus[] | null;
}

@ArgsType()
class ReplyArgs {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  message!: string;
}

@ObjectType()
class SupportTicketPayload {
  @Field(() => SupportTicket)
  ticket!: SupportTicket;
}

function inStatuses({ statuses }: InboxArgs): Sql {
  return when(statuses, (wanted) => sql`and status = any(${wanted})`);
}

@Resolver(() => SupportTicket)
export class SupportResolver {
  @Query(() => SupportTicketConnection, { description: 'Newest first.' })
  @Scope({ role: 'staff' })
  supportTickets(
    @Ctx() ctx: Context,
    @Args() args: InboxArgs,
    @Args() _readByTheGuard: IncludeBuyerArgs,
    @Arg('scope', () => SupportScope, nullable) scope?: SupportScope | null,
  ): Promise<Page<SupportTicket>> {
    const conditions = sql`${inStatuses(args)} ${when(scope, (wanted) => sql`and scope = ${wanted}`)}`;
    return paginateOwned(ctx, SupportTicket, args, {
      conditions,
      filter: { scope, statuses: args.statuses },
    });
  }

  @Query(() => SupportTicket)
  @Scope({ role: 'staff' })
  supportTicket(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Args() _readByTheGuard: IncludeBuyerArgs,
  ): Promise<SupportTicket> {
    return findOwned(ctx, SupportTicket, id);
  }

  @FieldResolver(() => String, { description: 'Such as T-000123.' })
  number(@Root() ticket: Readonly<SupportTicket>): string {
    return ticketNumber(ticket);
  }

  @FieldResolver(() => String)
  async tenantName(@Ctx() ctx: Context, @Root('tenantId') id: string): Promise<string> {
    return (await loadTenant(ctx, id)).name;
  }

  @FieldResolver(() => [SupportMessage], { description: 'Oldest first.' })
  @Scope({ role: 'signed_in' })
  messages(@Ctx() ctx: Context, @Root('id') id: string): Promise<SupportMessage[]> {
    return loadSupportMessages(ctx, id);
  }

  @Mutation(() => SupportTicketPayload, { description: 'Asks the operator for help.' })
  @Scope({ role: 'staff', duringMaintenance: true })
  async openSupportTicket(
    @Ctx() ctx: Context,
    @Arg('input') input: OpenSupportTicketInput,
  ): Promise<SupportTicketPayload> {
    return { ticket: await openTicket(ctx, input) };
  }

  @Mutation(() => SupportTicketPayload)
  @Scope({ role: 'staff', duringMaintenance: true })
  async replyToSupportTicket(
    @Ctx() ctx: Context,
    @Args() { id, message }: ReplyArgs,
  ): Promise<SupportTicketPayload> {
    return { ticket: await replyToTicket(ctx, id, 'organization', message) };
  }

  @Mutation(() => SupportTicketPayload)
  @Scope({ role: 'staff' })
  async updateSupportTicket(
    @Ctx() ctx: Context,
    @Arg('input') input: UpdateSupportTicketInput,
  ): Promise<SupportTicketPayload> {
    return { ticket: await updateTicket(ctx, input, 'organization') };
  }
}

/** The operator sees what organizations send it, and never a buyer's ticket. */
async function findOperatorTicket(ctx: Context, id: string): Promise<SupportTicket> {
  const [ticket] = isId(id)
    ? await ctx.db.select(SupportTicket, sql`where id = ${id} and scope = 'org_platform'`)
    : [];
  if (!ticket) throw notFound('SupportTicket');
  return ticket;
}

/** One transaction on the caller's context, so that the audit entry commits with it. */
function atTicketsTenant(
  ctx: Context,
  id: string,
  change: (tx: Transaction) => Promise<SupportTicket>,
): Promise<SupportTicketPayload> {
  return transaction(ctx, async (tx) => ({
    ticket: await change(actingFor(tx, (await findOperatorTicket(tx, id)).tenantId)),
  }));
}

@Resolver()
export class OperatorSupportResolver {
  @Query(() => SupportTicketConnection, {
    description: 'What organizations have asked, newest first.',
  })
  @Scope({ role: 'operator' })
  operatorTickets(@Ctx() ctx: Context, @Args() args: InboxArgs): Promise<Page<SupportTicket>> {
    const where = sql`scope = 'org_platform' ${inStatuses(args)}`;
    return paginate(ctx, SupportTicket, args, {
      where,
      order: NEWEST_FIRST,
      filter: { isOperator: true, statuses: args.statuses },
    });
  }

  @Query(() => SupportTicket)
  @Scope({ role: 'operator' })
  operatorTicket(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<SupportTicket> {
    return findOperatorTicket(ctx, id);
  }

  @Mutation(() => SupportTicketPayload)
  @Scope({ role: 'operator' })
  replyToOperatorTicket(
    @Ctx() ctx: Context,
    @Args() { id, message }: ReplyArgs,
  ): Promise<SupportTicketPayload> {
    return atTicketsTenant(ctx, id, (tx) => replyToTicket(tx, id, 'operator', message));
  }

  @Mutation(() => SupportTicketPayload)
  @Scope({ role: 'operator' })
  updateOperatorTicket(
    @Ctx() ctx: Context,
    @Arg('input') input: UpdateSupportTicketInput,
  ): Promise<SupportTicketPayload> {
    return atTicketsTenant(ctx, input.id, (tx) => updateTicket(tx, input, 'operator'));
  }
}
