import { now } from '../../kernel/clock.ts';
import type { Context } from '../../kernel/context.ts';
import { tenantOf, transaction } from '../../kernel/context.ts';
import type { EventType } from '../../kernel/events/event-type.ts';
import { newId } from '../../kernel/ids.ts';
import { queueDeliveries } from '../webhooks/deliveries/queue-deliveries.ts';
import { Event } from './event.entity.ts';

export interface Fact {
  type: EventType;
  data: unknown;
}

export function fact<Data>(type: EventType<Data>, data: NoInfer<Data>): Fact {
  return { type, data };
}

/** Writes the events and their deliveries. Call it in the transaction of the facts. */
export async function recordEvents(ctx: Context, facts: Fact[]): Promise<void> {
  if (facts.length === 0) return;
  await transaction(ctx, async (tx) => {
    const events = facts.map((each) => toEvent(tx, each));
    await tx.db.insert(Event, events);
    await queueDeliveries(tx, events);
  });
}

function toEvent(ctx: Context, { type, data }: Fact): Event {
  const { dialect } = ctx.catalog.product(type.product);
  const header = {
    id: dialect.eventId(newId()),
    type: type.name,
    tenantId: tenantOf(ctx),
    createdAt: now(ctx.clock),
  };
  const body = JSON.stringify(dialect.envelope({ ...header, data }));
  return { ...header, product: type.product, body };
}
