import { loaderOfChildren } from '../../../kernel/loader.ts';
import { Ticket } from './ticket.entity.ts';

/** By number. Plain rows, because a page of orders can hold many thousands. */
export const loadTicketsOfOrder = loaderOfChildren(
  (ctx, orderIds) =>
    ctx.db
      .kysely({ Ticket })
      .selectFrom('Ticket')
      .selectAll()
      .where('orderId', 'in', orderIds)
      .orderBy('number')
      .execute(),
  (ticket) => ticket.orderId,
);
