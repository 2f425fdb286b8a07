import type { Transaction } from '../../../kernel/context.ts';
import { KermesError } from '../../../kernel/errors.ts';
import { orderProblems } from '../problems/order-problems.ts';
import type { Raffle } from '../raffles/raffle.entity.ts';
import { sumOrdersByVisitor } from './reservations.sql.ts';

/** How many unpaid numbers one network address may hold: a tenth, or two full orders if less. */
export function visitorShare({ numberCount, maxPerOrder }: Raffle): number {
  return Math.min(Math.max(3, Math.ceil(numberCount / 10)), 2 * maxPerOrder);
}

export async function countUnpaidByVisitor(
  tx: Transaction,
  digests: string[],
): Promise<Map<string, number>> {
  if (digests.length === 0) return new Map();
  const rows = await sumOrdersByVisitor(tx, digests);
  return new Map(rows.map(({ digest, qty }) => [digest, qty]));
}

export function requireWithinShare(raffle: Raffle, unpaid: number): void {
  const limit = visitorShare(raffle);
  if (unpaid <= limit) return;
  throw new KermesError(orderProblems.tooManyUnpaid({ limit }), { limit });
}
