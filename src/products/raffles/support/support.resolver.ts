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
import { SameScope, Scope } from '../../../kernel/access/directives.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { ifGiven } from '../../../kernel/database/conditions.ts';
import { findOwned } from '../../../kernel/database/tenant-owned.ts';
import { loaderOfChildren } from '../../../kernel/loader.ts';
import { Change } from '../../../kernel/mutations/change.ts';
import type { Subject } from '../../../kernel/mutations/change.ts';
import type { Page } from '../../../kernel/pagination/connection.ts';
import { connectionOf, PageArgs } from '../../../kernel/pagination/connection.ts';
import { NEWEST_FIRST, paginate } from '../../../kernel/pagination/paginate.ts';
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

export const SupportTicketConnection = connectionOf(SupportTicket);

/** Not by tenant, because the operator reads across them. Only a ticket that one may see leads here. */
export const loadSupportMessages = loaderOfChildren(
  (ctx, ids) =>
    ctx.db.acrossTenants.em.find(
      SupportMessage,
      { ticketId: { $in: ids } },
      { orderBy: { createdAt: 'asc', id: 'asc' } },
    ),
  (message) => message.ticketId,
);

@ArgsType()
export class InboxArgs extends PageArgs {
  @Field(() => [SupportStatus], nullable)
  statuses?: SupportStatus[] | null;
}

@ArgsType()
export class ReplyArgs {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  message!: string;
}

@ObjectType()
export class SupportTicketPayload {
  @Field(() => SupportTicket)
  ticket!: SupportTicket;
}

export function aboutTicket({ ticket }: SupportTicketPayload): Subject {
  const { id, tenantId } = ticket;
  return { type: 'SupportTicket', id, name: ticketNumber(ticket), tenantId };
}

@Resolver(() => SupportTicket)
export class SupportResolver {
  @Query(() => SupportTicketConnection, { description: 'Newest first.' })
  @Scope({ role: 'staff' })
  supportTickets(
    @Ctx() ctx: Context,
    @Args() args: InboxArgs,
    @Args() _include: IncludeBuyerArgs,
    @Arg('scope', () => SupportScope, nullable) scope?: SupportScope | null,
  ): Promise<Page<SupportTicket>> {
    return paginate(ctx, SupportTicket, args, {
      order: NEWEST_FIRST,
      where: (ticket) => [
        ifGiven(args.statuses, (statuses) =>
          ticket('status', '=', ticket.fn.any(ticket.val(statuses))),
        ),
        ifGiven(scope, (wanted) => ticket('scope', '=', wanted)),
      ],
      filter: { scope, statuses: args.statuses },
    });
  }

  @Query(() => SupportTicket)
  @Scope({ role: 'staff' })
  supportTicket(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Args() _include: IncludeBuyerArgs,
  ): Promise<SupportTicket> {
    return findOwned(ctx, SupportTicket, id);
  }

  @FieldResolver(() => String, { description: 'Such as T-000123.' })
  @SameScope()
  number(@Root() ticket: Readonly<SupportTicket>): string {
    return ticketNumber(ticket);
  }

  @FieldResolver(() => String)
  @SameScope()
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
  @Change({ subject: aboutTicket })
  async openSupportTicket(
    @Ctx() tx: Transaction,
    @Arg('input') input: OpenSupportTicketInput,
  ): Promise<SupportTicketPayload> {
    return { ticket: await openTicket(tx, input) };
  }

  @Mutation(() => SupportTicketPayload)
  @Scope({ role: 'staff', duringMaintenance: true })
  @Change({ subject: aboutTicket })
  async replyToSupportTicket(
    @Ctx() tx: Transaction,
    @Args() { id, message }: ReplyArgs,
  ): Promise<SupportTicketPayload> {
    return { ticket: await replyToTicket(tx, id, 'organization', message) };
  }

  @Mutation(() => SupportTicketPayload)
  @Scope({ role: 'staff' })
  @Change({ subject: aboutTicket })
  async updateSupportTicket(
    @Ctx() tx: Transaction,
    @Arg('input') input: UpdateSupportTicketInput,
  ): Promise<SupportTicketPayload> {
    return { ticket: await updateTicket(tx, input, 'organization') };
  }
}
