import { Arg, Ctx, Field, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Instant } from '../../../kernel/clock.ts';
import { DAY, HOUR } from '../../../kernel/clock.ts';
import { actingAs } from '../../../kernel/context.ts';
import type { Context } from '../../../kernel/context.ts';
import { notFound } from '../../../kernel/errors.ts';
import { DateTime } from '../../../kernel/graphql/scalars.ts';
import { PreparedChange } from '../../../kernel/mutations/change.ts';
import type { Commit } from '../../../kernel/mutations/change.ts';
import { throttle } from '../../../platform/limits/sliding-window.ts';
import { visitOrder } from '../orders/order-links.ts';
import type { Order } from '../orders/order.entity.ts';
import { openTicket, OpenSupportTicketInput, replyToTicket } from './support-desk.ts';
import { SupportAuthor } from './support-message.entity.ts';
import { SupportStatus, SupportTicket, ticketNumber } from './support-ticket.entity.ts';
import { loadSupportMessages } from './support.resolver.ts';

@ObjectType({ simpleResolvers: true })
class BuyerSupportMessage {
  @Field(() => SupportAuthor)
  author!: SupportAuthor;

  @Field(() => String)
  body!: string;

  @Field(() => DateTime)
  createdAt!: Instant;
}

@ObjectType({ simpleResolvers: true, description: 'A support ticket as its buyer sees it.' })
class BuyerSupportTicket {
  @Field(() => String)
  number!: string;

  @Field(() => SupportStatus)
  status!: SupportStatus;

  @Field(() => String)
  subject!: string;

  @Field(() => [BuyerSupportMessage])
  messages!: BuyerSupportMessage[];
}

/** By order and not by buyer: someone else may have ordered with the same phone. */
function ticketsOf(visit: Context, order: Order): Promise<SupportTicket[]> {
  return visit.db.em.find(
    SupportTicket,
    { orderId: order.id },
    { orderBy: { serial: 'desc' }, limit: 20 },
  );
}

async function toBuyerView(visit: Context, ticket: SupportTicket): Promise<BuyerSupportTicket> {
  return {
    number: ticketNumber(ticket),
    status: ticket.status,
    subject: ticket.subject,
    messages: await loadSupportMessages(visit, ticket.id),
  };
}

/** `token` is the end of the order's link. */
@Resolver()
export class BuyerSupportResolver {
  @Query(() => [BuyerSupportTicket], {
    complexity: 5000,
    description: "An order's support tickets, for whoever has its link.",
  })
  @Scope({ role: 'anyone' })
  async buyerSupportTickets(
    @Ctx() ctx: Context,
    @Arg('token') token: string,
  ): Promise<BuyerSupportTicket[]> {
    const { visit, order } = await visitOrder(ctx, token, 'read');
    return Promise.all((await ticketsOf(visit, order)).map((ticket) => toBuyerView(visit, ticket)));
  }

  @Mutation(() => BuyerSupportTicket)
  @Scope({ role: 'anyone' })
  @PreparedChange({ subject: null })
  async openBuyerSupportTicket(
    @Ctx() ctx: Context,
    @Arg('token') token: string,
    @Arg('input') input: OpenSupportTicketInput,
  ): Promise<Commit<BuyerSupportTicket>> {
    const { visit, order } = await visitOrder(ctx, token, 'change');
    await throttle(visit, { subject: `support-tickets:${order.id}`, limit: 5, lengthMs: DAY });
    return async (tx) => {
      const asBuyer = actingAs(tx, visit.actor);
      return toBuyerView(asBuyer, await openTicket(asBuyer, input, order));
    };
  }

  @Mutation(() => BuyerSupportTicket)
  @Scope({ role: 'anyone' })
  @PreparedChange({ subject: null })
  async replyAsBuyer(
    @Ctx() ctx: Context,
    @Arg('token') token: string,
    @Arg('number') number: string,
    @Arg('message') message: string,
  ): Promise<Commit<BuyerSupportTicket>> {
    const { visit, order } = await visitOrder(ctx, token, 'change');
    const ticket = (await ticketsOf(visit, order)).find((each) => ticketNumber(each) === number);
    if (!ticket) throw notFound('SupportTicket');
    await throttle(visit, { subject: `support-messages:${order.id}`, limit: 30, lengthMs: HOUR });
    return async (tx) => {
      const asBuyer = actingAs(tx, visit.actor);
      return toBuyerView(asBuyer, await replyToTicket(asBuyer, ticket.id, 'buyer', message));
    };
  }
}
