import type { Transaction } from '../../../kernel/context.ts';
import { insertRows } from '../../../kernel/database/rows.sql.ts';
import { newOwned } from '../../../kernel/database/tenant-owned.ts';
import { randomCode } from '../../../kernel/ids.ts';
import { mapInSlices } from '../../../kernel/threads/slices.ts';
import type { Fact } from '../../../platform/events/record-events.ts';
import { fact } from '../../../platform/events/record-events.ts';
import type { Order } from '../orders/order.entity.ts';
import { ticketIssued } from '../orders/order.events.ts';
import { Ticket } from './ticket.entity.ts';

const TICKET_CODE_LENGTH = 10;

/** Returns a fact for each order, for the caller to record with its own. */
export async function issueTickets(tx: Transaction, orders: Order[]): Promise<Fact[]> {
  const issued = await mapInSlices(orders, (order) => ({ order, tickets: ticketsOf(tx, order) }));
  await insertRows(
    tx,
    Ticket,
    issued.flatMap(({ tickets }) => tickets),
  );
  return issued.map(({ order, tickets }) =>
    fact(ticketIssued, {
      order: { id: order.id, code: order.code, raffle_id: order.raffleId },
      tickets: tickets.map(({ number, code, createdAt }) => ({
        number,
        code,
        issued_at: createdAt,
      })),
    }),
  );
}

function ticketsOf(tx: Transaction, order: Order): Ticket[] {
  return order.numbers.map((number) => ({
    ...newOwned(tx),
    createdAt: order.updatedAt,
    raffleId: order.raffleId,
    orderId: order.id,
    number,
    code: randomCode(TICKET_CODE_LENGTH),
  }));
}
