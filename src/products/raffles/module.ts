import { defineModule } from '../../kernel/module.ts';
import { v1 } from '../../platform/keys/v1.ts';
import { Buyer } from './buyers/buyer.entity.ts';
import { raffleDeadlines } from './deadlines.job.ts';
import { seedDemo } from './demo.ts';
import { rafflehub } from './dialect.ts';
import { drawCompleted, winnerPublished } from './draws/draw.events.ts';
import { AvailabilityResolver } from './numbers/availability.resolver.ts';
import { NumberBlock } from './numbers/block.entity.ts';
import { HeldNumber } from './numbers/held-number.entity.ts';
import { NumberStock } from './numbers/stock.entity.ts';
import { Order } from './orders/order.entity.ts';
import { orderEvents } from './orders/order.events.ts';
import { OrderResolver } from './orders/order.resolver.ts';
import { orderRoutes } from './orders/order.routes.ts';
import { SellingResolver } from './orders/selling.resolver.ts';
import { RAFFLES } from './product.ts';
import { Raffle } from './raffles/raffle.entity.ts';
import { RaffleResolver } from './raffles/raffle.resolver.ts';
import { raffleRoutes } from './raffles/raffle.routes.ts';
import { SalesResolver } from './sales/sales.resolver.ts';
import { getSales } from './sales/sales.routes.ts';
import { scopes } from './scopes.ts';
import { supportTicketUpdated } from './support/support.events.ts';
import { Ticket } from './tickets/ticket.entity.ts';
import { OrderTicketsResolver, TicketResolver } from './tickets/ticket.resolver.ts';
import { listTickets } from './tickets/ticket.routes.ts';

export const raffles = defineModule({
  product: {
    name: RAFFLES,
    dialect: rafflehub,
    events: [...orderEvents, drawCompleted, winnerPublished, supportTicketUpdated],
    surface: v1,
    seedDemo,
  },
  entities: [Raffle, NumberStock, NumberBlock, HeldNumber, Buyer, Order, Ticket],
  resolvers: [
    RaffleResolver,
    AvailabilityResolver,
    OrderResolver,
    SellingResolver,
    TicketResolver,
    OrderTicketsResolver,
    SalesResolver,
  ],
  jobs: [raffleDeadlines],
  scopes,
  routes: [...raffleRoutes, ...orderRoutes, listTickets, getSales],
});
