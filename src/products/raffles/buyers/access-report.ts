import { now } from '../../../kernel/clock.ts';
import type { Context } from '../../../kernel/context.ts';
import { transaction } from '../../../kernel/context.ts';
import { sql } from '../../../kernel/database/sql.ts';
import { readsOf } from '../../../platform/privacy/access-report.ts';
import { logDisclosures } from '../../../platform/privacy/disclosures.ts';
import { currentTenant } from '../../../platform/tenants/current-tenant.ts';
import { ticketNumber } from '../support/support-ticket.entity.ts';
import { BUYER } from './buyer-details.ts';
import type { BuyerReference } from './identify-buyer.ts';
import { lockBuyer } from './identify-buyer.ts';

/** All that is held about a buyer, who has read it and where it went. Making it counts as a read. */
export function accessReport(
  ctx: Context,
  who: BuyerReference,
): Promise<{ id: string; report: object }> {
  return transaction(ctx, async (tx) => {
    const { id, phone, createdAt } = await lockBuyer(tx, who);
    await logDisclosures(tx, [{ personKind: BUYER, personId: id, via: 'createBuyerAccessReport' }]);
    const report = {
      organization: (await currentTenant(tx)).name,
      made_at: now(tx.clock),
      buyer: { phone, known_since: createdAt },
      orders: await ordersOf(tx, id),
      support: await supportOf(tx, id),
      reads: await readsOf(tx, id),
      sent_to: await messagesOf(tx, id),
    };
    return { id, report };
  });
}

function ordersOf({ db }: Context, buyerId: string): Promise<object[]> {
  return db.query(sql`
    select o.code, r.title as raffle, o.status, o.numbers, o.total_cents, o.currency, o.channel, o.external_ref,
           o.buyer_name as name, o.buyer_email as email, o.buyer_phone as phone, o.whatsapp_consent, o.age_confirmed,
           o.created_at, o.paid_at, array(select code from tickets where order_id = o.id order by number) as tickets
    from orders o join raffles r on r.id = o.raffle_id
    where o.buyer_id = ${buyerId} order by o.created_at, o.id`);
}

async function supportOf({ db }: Context, buyerId: string): Promise<object[]> {
  const messages = await db.query<{ serial: number }>(sql`
    select t.serial, t.subject, m.author, m.body, m.created_at
    from support_tickets t join support_messages m on m.ticket_id = t.id
    where t.person_id = ${buyerId} order by t.serial, m.created_at, m.id`);
  return messages.map(({ serial, ...message }) => ({
    ticket: ticketNumber({ serial }),
    ...message,
  }));
}

/** Webhooks and gateways get no buyer's data, so WhatsApp is the only place that it is sent. */
function messagesOf({ db }: Context, buyerId: string): Promise<object[]> {
  return db.query(sql`
    select created_at as at, 'WhatsApp (Meta)' as recipient, template, status from whatsapp_messages
    where person_id = ${buyerId} and (tries > 0 or status not in ('queued', 'cancelled')) order by created_at, id`);
}
