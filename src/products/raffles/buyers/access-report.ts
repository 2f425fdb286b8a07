import { present } from '../../../kernel/collections.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { WhatsAppMessage } from '../../../platform/messages/whatsapp/message.entity.ts';
import type { AccessReportPayload } from '../../../platform/privacy/access-report.ts';
import { readsOf, reportHeading } from '../../../platform/privacy/access-report.ts';
import { logDisclosures } from '../../../platform/privacy/disclosures.ts';
import { HeldData } from '../../../platform/privacy/held-data.ts';
import { Order } from '../orders/order.entity.ts';
import { Raffle } from '../raffles/raffle.entity.ts';
import { SupportMessage } from '../support/support-message.entity.ts';
import { SupportTicket, ticketNumber } from '../support/support-ticket.entity.ts';
import { Ticket } from '../tickets/ticket.entity.ts';
import { BUYER } from './buyer-details.ts';
import { Buyer } from './buyer.entity.ts';
import type { BuyerReference } from './identify-buyer.ts';
import { lockBuyer } from './identify-buyer.ts';

/** All that is held about a buyer, who has read it and where it went. Making it counts as a read. */
export async function accessReport(
  tx: Transaction,
  who: BuyerReference,
): Promise<AccessReportPayload> {
  const { id, createdAt } = await lockBuyer(tx, who);
  await logDisclosures(tx, [{ personKind: BUYER, personId: id, via: 'createBuyerAccessReport' }]);
  const held = await HeldData.about(tx, BUYER, id);
  const report = {
    ...(await reportHeading(tx)),
    buyer: { ...held.take(Buyer)[0]?.personal, known_since: createdAt },
    orders: await ordersIn(tx, held, id),
    support: supportIn(held),
    ...held.rest(),
    reads: await readsOf(tx, id),
    sent_to: await messagesTo(tx, id),
  };
  return { id, report };
}

async function ordersIn({ db }: Context, held: HeldData, buyerId: string): Promise<object[]> {
  const related = await db
    .kysely({ Order, Raffle, Ticket })
    .selectFrom('Order as order')
    .innerJoin('Raffle as raffle', 'raffle.id', 'order.raffleId')
    .leftJoin('Ticket as ticket', 'ticket.orderId', 'order.id')
    .select(['order.id', 'raffle.title', 'ticket.code'])
    .where('order.buyerId', '=', buyerId)
    .orderBy('ticket.number')
    .execute();
  const byOrder = Map.groupBy(related, ({ id }) => id);
  return held.take(Order).map(({ row: order, personal }) => {
    const lines = present(byOrder.get(order.id));
    return {
      code: order.code,
      raffle: present(lines[0]).title,
      status: order.status,
      numbers: order.numbers,
      total_cents: order.totalCents,
      currency: order.currency,
      channel: order.channel,
      ...personal,
      age_confirmed: order.ageConfirmed,
      created_at: order.createdAt,
      paid_at: order.paidAt,
      tickets: lines.flatMap(({ code }) => code ?? []),
    };
  });
}

function supportIn(held: HeldData): object[] {
  const messages = Map.groupBy(held.take(SupportMessage), ({ row }) => row.ticketId);
  return held.take(SupportTicket).flatMap((ticket) =>
    (messages.get(ticket.row.id) ?? []).map((message) => ({
      ticket: ticketNumber(ticket.row),
      ...ticket.personal,
      author: message.row.author,
      ...message.personal,
      created_at: message.row.createdAt,
    })),
  );
}

/** Webhooks and gateways get no buyer's data, so WhatsApp is the only place that it is sent. */
async function messagesTo({ db }: Context, personId: string): Promise<object[]> {
  const tried = await db.em.find(
    WhatsAppMessage,
    { personId, $or: [{ tries: { $gt: 0 } }, { status: { $nin: ['queued', 'cancelled'] } }] },
    { orderBy: { createdAt: 'asc', id: 'asc' } },
  );
  return tried.map(({ createdAt, template, status }) => ({
    at: createdAt,
    recipient: 'WhatsApp (Meta)',
    template,
    status,
  }));
}
