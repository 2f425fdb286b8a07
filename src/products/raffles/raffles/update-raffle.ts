import { isDeepStrictEqual } from 'node:util';
import { now } from '../../../kernel/clock.ts';
import { withoutUndefined } from '../../../kernel/collections.ts';
import type { Context } from '../../../kernel/context.ts';
import { transaction } from '../../../kernel/context.ts';
import { sql } from '../../../kernel/database/sql.ts';
import { updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { ValidationError } from '../../../kernel/errors.ts';
import { keepAsImage } from '../../../platform/files/images.ts';
import { currentTenant } from '../../../platform/tenants/current-tenant.ts';
import { raffleProblems } from '../problems/raffle-problems.ts';
import { lockRaffle, requireNotPastClosing } from './lock-raffle.ts';
import type { UpdateRaffleInput } from './raffle-input.ts';
import type { RaffleTerms } from './raffle-terms.ts';
import { completeTerms } from './raffle-terms.ts';
import { lastNumberOf, nextRaffleStatus, Raffle } from './raffle.entity.ts';

/** What a buyer relied on in choosing to take part. */
const FROZEN_BY_FIRST_ORDER: (keyof RaffleTerms)[] = [
  'currency',
  'priceCents',
  'bundles',
  'firstNumber',
  'numberCount',
  'country',
  'drawRule',
  'minimumSoldPct',
];

export function updateRaffle(ctx: Context, input: UpdateRaffleInput): Promise<Raffle> {
  return transaction(ctx, async (tx) => {
    const raffle = await lockRaffle(tx, input.id);
    nextRaffleStatus(raffle.status, 'edit');
    if (raffle.status !== 'draft') requireNotPastClosing(tx, raffle);

    // A padding that was only the default follows the new size.
    const padding = raffle.padding === String(lastNumberOf(raffle)).length ? null : raffle.padding;
    const terms = completeTerms(
      { ...raffle, padding, ...withoutUndefined(input) },
      await currentTenant(tx),
      now(tx.clock),
    );

    const frozen = FROZEN_BY_FIRST_ORDER.filter(
      (field) => !isDeepStrictEqual(terms[field], raffle[field]),
    );
    if (frozen.length > 0 && (await hasOrders(tx, raffle.id))) {
      throw new ValidationError(
        Object.fromEntries(frozen.map((field) => [field, raffleProblems.frozenByOrder()])),
      );
    }
    if (terms.imageId && terms.imageId !== raffle.imageId) await keepAsImage(tx, terms.imageId);
    await updateOwned(tx, Raffle, [raffle], terms);
    return raffle;
  });
}

export async function hasOrders(ctx: Context, raffleId: string): Promise<boolean> {
  return (
    (
      await ctx.db.query(
        sql`select from orders where raffle_id = ${raffleId} order by created_at limit 1`,
      )
    ).length > 0
  );
}
