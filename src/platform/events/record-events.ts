import { now } from '../../kernel/clock.ts';
import type { Context, Transaction } from '../../kernel/context.ts';
import { tenantOf } from '../../kernel/context.ts';
import { insertRows } from '../../kernel/database/rows.sql.ts';
import type { EventType } from '../../kernel/events/event-type.ts';
import { newId } from '../../kernel/ids.ts';
import { mapInSlices } from '../../kernel/threads/slices.ts';
import { queueDeliveries } from '../webhooks/deliveries/queue-deliveries.ts';
import { Event } from './event.entity.ts';

export interface Fact {
  type: EventType;
  data: unknown;
  /** For a fact of one among several requests that share a transaction. */
  traceParent?: string | null;
}

/** The database adds the position. */
export type NewEvent = Omit<Event, 'position'>;

export function fact<Data>(type: EventType<Data>, data: NoInfer<Data>): Fact {
  return { type, data };
}

/** Writes the events and their deliveries, in the transaction of the facts. */
export async function recordEvents(tx: Transaction, facts: Fact[]): Promise<void> {
  if (facts.length === 0) return;
  const events = await mapInSlices(facts, (each) => newEvent(tx, each));
  await Promise.all([insertRows(tx, Event, events), queueDeliveries(tx, events)]);
}

export function newEvent(
  ctx: Context,
  { type, data, traceParent = ctx.traceParent }: Fact,
  isTest = false,
): NewEvent {
  const { dialect } = ctx.catalog.product(type.product);
  const id = dialect.eventId(newId());
  const tenantId = tenantOf(ctx);
  const createdAt = now(ctx.clock);
  const body = JSON.stringify(dialect.envelope({ id, type: type.name, tenantId, createdAt, data }));
  return {
    id,
    tenantId,
    product: type.product,
    type: type.name,
    body,
    isTest,
    traceParent,
    createdAt,
  };
}
