import {
  Args,
  ArgsType,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Int,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { SameScope, Scope } from '../../../kernel/access/directives.ts';
import type { Instant } from '../../../kernel/clock.ts';
import type { Context } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { findOwned } from '../../../kernel/database/tenant-owned.ts';
import { DateTime } from '../../../kernel/graphql/scalars.ts';
import type { Page } from '../../../kernel/pagination/connection.ts';
import { connectionOf, PageArgs } from '../../../kernel/pagination/connection.ts';
import { paginate } from '../../../kernel/pagination/paginate.ts';
import { loadOrder } from '../orders/find-orders.ts';
import { Order } from '../orders/order.entity.ts';
import { Raffle } from '../raffles/raffle.entity.ts';
import { ordersRead, ticketsRead } from '../scopes.ts';
import { loadTicketsOfOrder } from './find-tickets.ts';
import { Ticket } from './ticket.entity.ts';

const DEFAULT_TICKETS = 100;
const MAX_TICKETS = 500;

const TicketConnection = connectionOf(Ticket);

@ArgsType()
class TicketsArgs extends PageArgs {
  @Field(() => ID)
  raffleId!: string;

  @Field(() => Int, {
    ...nullable,
    defaultValue: DEFAULT_TICKETS,
    description: `How many to return, from 1 to ${MAX_TICKETS}.`,
  })
  declare first?: number | null;
}

@Resolver(() => Ticket)
export class TicketResolver {
  @Query(() => TicketConnection, { description: "A raffle's tickets, by number." })
  @Scope({ role: 'viewer', key: ticketsRead })
  async tickets(@Ctx() ctx: Context, @Args() args: TicketsArgs): Promise<Page<Ticket>> {
    const { id } = await findOwned(ctx, Raffle, args.raffleId);
    return paginate(ctx, Ticket, args, {
      where: (row) => [row('raffleId', '=', id)],
      filter: { id },
      order: { by: ['number'], direction: 'asc' },
      maxSize: MAX_TICKETS,
    });
  }

  @FieldResolver(() => DateTime)
  @SameScope()
  issuedAt(@Root('createdAt') createdAt: Instant): Instant {
    return createdAt;
  }

  @FieldResolver(() => Order)
  @Scope({ role: 'viewer', key: ordersRead })
  order(@Ctx() ctx: Context, @Root('orderId') orderId: string): Promise<Order> {
    return loadOrder(ctx, orderId);
  }
}

@Resolver(() => Order)
export class OrderTicketsResolver {
  @FieldResolver(() => [Ticket])
  @Scope({ role: 'viewer', key: ticketsRead })
  tickets(@Ctx() ctx: Context, @Root('id') orderId: string): Promise<Ticket[]> {
    return loadTicketsOfOrder(ctx, orderId);
  }
}
