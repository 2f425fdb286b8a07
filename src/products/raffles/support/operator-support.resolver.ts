import { Arg, Args, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { actingFor } from '../../../kernel/context.ts';
import { ifGiven } from '../../../kernel/database/conditions.ts';
import { notFound } from '../../../kernel/errors.ts';
import { isId } from '../../../kernel/ids.ts';
import { Change } from '../../../kernel/mutations/change.ts';
import type { Page } from '../../../kernel/pagination/connection.ts';
import { NEWEST_FIRST, paginate } from '../../../kernel/pagination/paginate.ts';
import { replyToTicket, updateTicket, UpdateSupportTicketInput } from './support-desk.ts';
import { SupportTicket } from './support-ticket.entity.ts';
import {
  aboutTicket,
  InboxArgs,
  ReplyArgs,
  SupportTicketConnection,
  SupportTicketPayload,
} from './support.resolver.ts';

/** The operator sees what organizations send it, and never a buyer's ticket. */
async function findOperatorTicket({ db }: Context, id: string): Promise<SupportTicket> {
  const ticket =
    isId(id) && (await db.acrossTenants.em.findOne(SupportTicket, { id, scope: 'org_platform' }));
  if (!ticket) throw notFound('SupportTicket');
  return ticket;
}

async function atTenantOfTicket(tx: Transaction, id: string): Promise<Transaction> {
  return actingFor(tx, (await findOperatorTicket(tx, id)).tenantId);
}

@Resolver()
export class OperatorSupportResolver {
  @Query(() => SupportTicketConnection, {
    description: 'What organizations have asked, newest first.',
  })
  @Scope({ role: 'operator' })
  operatorTickets(@Ctx() ctx: Context, @Args() args: InboxArgs): Promise<Page<SupportTicket>> {
    return paginate(ctx, SupportTicket, args, {
      acrossTenants: true,
      order: NEWEST_FIRST,
      where: (ticket) => [
        ticket('scope', '=', 'org_platform'),
        ifGiven(args.statuses, (statuses) =>
          ticket('status', '=', ticket.fn.any(ticket.val(statuses))),
        ),
      ],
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
  @Change({ subject: aboutTicket })
  async replyToOperatorTicket(
    @Ctx() tx: Transaction,
    @Args() { id, message }: ReplyArgs,
  ): Promise<SupportTicketPayload> {
    return { ticket: await replyToTicket(await atTenantOfTicket(tx, id), id, 'operator', message) };
  }

  @Mutation(() => SupportTicketPayload)
  @Scope({ role: 'operator' })
  @Change({ subject: aboutTicket })
  async updateOperatorTicket(
    @Ctx() tx: Transaction,
    @Arg('input') input: UpdateSupportTicketInput,
  ): Promise<SupportTicketPayload> {
    return { ticket: await updateTicket(await atTenantOfTicket(tx, input.id), input, 'operator') };
  }
}
