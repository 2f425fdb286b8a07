import type { Transaction } from '../../../kernel/context.ts';
import { tenantOf } from '../../../kernel/context.ts';
import type { Allowance } from '../../plans/daily-events.sql.ts';
import { peekDailyEvents, takeDailyEvents } from '../../plans/daily-events.sql.ts';
import { today } from '../../plans/quotas.ts';
import { WebhookDelivery } from './delivery.entity.ts';

/** The events that one transaction has let through, for one tenant and day. */
interface Tally {
  left: Promise<Allowance>;
  eventIds: string[];
}

const tallies = new WeakMap<Transaction['lastSteps'], Map<string, Tally>>();

/**
 * Says how many of these events the plan has room for, from a reading that locks nothing. The count
 * is settled as the transaction ends, so a long one keeps none of the tenant's others waiting.
 */
export async function admitEvents(tx: Transaction, eventIds: string[]): Promise<Allowance> {
  const tally = tallyOf(tx, today(tx));
  const { granted: room, refusal } = await tally.left;
  const admitted = eventIds.slice(0, room - tally.eventIds.length);
  for (const id of admitted) tally.eventIds.push(id);
  return { granted: admitted.length, refusal };
}

export function skipped(
  reason: Allowance['refusal'],
): Pick<WebhookDelivery, 'status' | 'reason' | 'dueAt'> {
  return { status: 'skipped', reason, dueAt: null };
}

function tallyOf(tx: Transaction, day: string): Tally {
  const ofTransaction = tallies.getOrInsertComputed(tx.lastSteps, () => new Map());
  return ofTransaction.getOrInsertComputed(`${tenantOf(tx)} ${day}`, () => {
    const eventIds: string[] = [];
    tx.lastSteps.push(() => settle(tx, day, eventIds));
    return { left: peekDailyEvents(tx, day), eventIds };
  });
}

/** Skips the events whose room another transaction has taken since the reading. */
async function settle(tx: Transaction, day: string, eventIds: string[]): Promise<void> {
  if (eventIds.length === 0) return;
  const { granted, refusal } = await takeDailyEvents(tx, day, eventIds.length);
  if (granted === eventIds.length) return;
  await tx.db
    .kysely({ WebhookDelivery })
    .updateTable('WebhookDelivery')
    .set(skipped(refusal))
    .where((eb) => eb('eventId', '=', eb.fn.any(eb.val(eventIds.slice(granted)))))
    .execute();
}
