import { Field, ID, InputType } from 'type-graphql';
import { z } from 'zod';
import { now } from '../../../kernel/clock.ts';
import type { Transaction } from '../../../kernel/context.ts';
import { tenantOf } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { lockOwned, newOwned, updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { KermesError, ValidationError } from '../../../kernel/errors.ts';
import { id as uuid, line, paragraphs, validate } from '../../../kernel/validation.ts';
import { Member } from '../../../platform/accounts/member.entity.ts';
import { User } from '../../../platform/accounts/user.entity.ts';
import { fact, recordEvents } from '../../../platform/events/record-events.ts';
import { lockTenant } from '../../../platform/tenants/current-tenant.ts';
import type { Order } from '../orders/order.entity.ts';
import { officeProblems } from '../problems/office-problems.ts';
import { orderProblems } from '../problems/order-problems.ts';
import type { SupportAuthor } from './support-message.entity.ts';
import { SupportMessage } from './support-message.entity.ts';
import {
  SupportCategory,
  SupportPriority,
  SupportStatus,
  SupportTicket,
  ticketNumber,
} from './support-ticket.entity.ts';
import { supportTicketUpdated } from './support.events.ts';

const MAX_MESSAGES = 200;
const messageRule = paragraphs(5000);

@InputType()
export class OpenSupportTicketInput {
  @Field(() => SupportCategory)
  category!: SupportCategory;

  @Field(() => String)
  subject!: string;

  @Field(() => String)
  message!: string;
}

@InputType({ description: 'A field that is left out keeps its value.' })
export class UpdateSupportTicketInput {
  @Field(() => ID)
  id!: string;

  @Field(() => SupportStatus, nullable)
  status?: SupportStatus | null;

  @Field(() => SupportPriority, nullable)
  priority?: SupportPriority | null;

  @Field(() => SupportCategory, nullable)
  category?: SupportCategory | null;

  @Field(() => ID, { ...nullable, description: 'A user on the side that answers; null unassigns.' })
  assigneeId?: string | null;
}

/** With an order, it is that buyer's ticket; without one, the organization's to the operator. */
export async function openTicket(
  tx: Transaction,
  input: OpenSupportTicketInput,
  order?: Order,
): Promise<SupportTicket> {
  const { subject, message } = validate(
    z.object({ subject: line(160), message: messageRule }),
    input,
  );
  await lockTenant(tx);
  const owned = newOwned(tx);
  const ticket: SupportTicket = {
    ...owned,
    serial: await nextSerial(tx),
    scope: order ? 'buyer_org' : 'org_platform',
    status: 'open',
    priority: 'normal',
    category: input.category,
    subject,
    assigneeId: null,
    orderId: order?.id ?? null,
    personId: order?.buyerId ?? null,
    updatedAt: owned.createdAt,
  };
  await tx.db.em.insert(SupportTicket, ticket);
  await storeMessage(tx, ticket, openerOf(ticket), message);
  await announce(tx, ticket, ['created']);
  return ticket;
}

export async function replyToTicket(
  tx: Transaction,
  id: string,
  author: SupportAuthor,
  text: string,
): Promise<SupportTicket> {
  const { message } = validate(z.object({ message: messageRule }), { message: text });
  const ticket = await lockOwned(tx, SupportTicket, id);
  const isFull = (await tx.db.em.count(SupportMessage, { ticketId: ticket.id })) >= MAX_MESSAGES;
  if (ticket.status === 'closed' || isFull) {
    throw new KermesError(isFull ? orderProblems.ticketFull() : orderProblems.ticketClosed());
  }
  await storeMessage(tx, ticket, author, message);
  const reopens = author === openerOf(ticket) && ['waiting', 'resolved'].includes(ticket.status);
  await updateOwned(tx, SupportTicket, [ticket], {
    status: reopens ? 'open' : ticket.status,
    updatedAt: now(tx.clock),
  });
  await announce(tx, ticket, reopens ? ['message_added', 'status_changed'] : ['message_added']);
  return ticket;
}

export async function updateTicket(
  tx: Transaction,
  input: UpdateSupportTicketInput,
  author: SupportAuthor,
): Promise<SupportTicket> {
  const { assigneeId } = validate(z.object({ assigneeId: uuid.nullish() }), input);
  const ticket = await lockOwned(tx, SupportTicket, input.id);
  const wanted = {
    status: input.status ?? ticket.status,
    priority: input.priority ?? ticket.priority,
    category: input.category ?? ticket.category,
    assigneeId: assigneeId === undefined ? ticket.assigneeId : assigneeId,
  };
  const changed = (['status', 'priority', 'category', 'assigneeId'] as const).filter(
    (field) => wanted[field] !== ticket[field],
  );
  if (changed.length === 0) return ticket;
  if (changed.includes('assigneeId')) await checkAssignee(tx, ticket, wanted.assigneeId, author);

  await updateOwned(tx, SupportTicket, [ticket], { ...wanted, updatedAt: now(tx.clock) });
  await announce(
    tx,
    ticket,
    changed.map((field) => (field === 'assigneeId' ? 'assigned' : `${field}_changed`)),
  );
  return ticket;
}

async function nextSerial(tx: Transaction): Promise<number> {
  const newest = await tx.db.em.findOne(
    SupportTicket,
    { tenantId: tenantOf(tx) },
    { orderBy: { serial: 'desc' } },
  );
  return (newest?.serial ?? 0) + 1;
}

function openerOf({ scope }: SupportTicket): SupportAuthor {
  return scope === 'buyer_org' ? 'buyer' : 'organization';
}

async function checkAssignee(
  tx: Transaction,
  ticket: SupportTicket,
  userId: string | null,
  author: SupportAuthor,
): Promise<void> {
  if (author === openerOf(ticket)) throw new KermesError(officeProblems.operatorAssigns());
  if (userId === null) return;
  const matches =
    author === 'operator'
      ? await tx.db.em.count(User, { id: userId, isOperator: true })
      : await tx.db.em.count(Member, {
          userId,
          tenantId: ticket.tenantId,
          role: { $ne: 'viewer' },
        });
  if (matches === 0) throw new ValidationError({ assigneeId: officeProblems.cannotAnswer() });
}

async function storeMessage(
  tx: Transaction,
  { id, personId }: SupportTicket,
  author: SupportAuthor,
  body: string,
): Promise<void> {
  await tx.db.em.insert(SupportMessage, { ...newOwned(tx), ticketId: id, author, personId, body });
}

function announce(tx: Transaction, ticket: SupportTicket, changes: string[]): Promise<void> {
  const { id, scope, status, priority, category, updatedAt } = ticket;
  const metadata = {
    id,
    number: ticketNumber(ticket),
    scope,
    status,
    priority,
    category,
    updated_at: updatedAt,
  };
  return recordEvents(
    tx,
    changes.map((change) => fact(supportTicketUpdated, { ticket: metadata, change })),
  );
}
