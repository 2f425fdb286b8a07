import { present, range } from '../../../kernel/collections.ts';
import type { Lottery } from './lotteries.ts';
import { termsOn } from './lotteries.ts';

/** What a minimum bet must match to win a prize. */
export interface Tier {
  id: string;
  /** 1 for Dupla Sena's second draw. */
  round: 0 | 1;
  /** Null where only the month or the team counts. */
  hits: number | null;
  /** The counts of clovers that qualify, where they matter. */
  clovers: number[] | null;
}

const TIER_ID = /^(second-)?(0|[1-9]\d?)(?:\+([0-2])(?:-([0-2]))?)?$/;

/** Reads `5`, `second-5`, `5+2`, `5+0-1`, `month` or `team`. Null if the lottery can have no such tier. */
export function parseTier(lottery: Lottery, id: string): Tier | null {
  if (id === lottery.extra && id !== 'clovers') return { id, round: 0, hits: null, clovers: null };

  const [, second, hits, fewest, most = fewest] = TIER_ID.exec(id) ?? [];
  const fits =
    Number(hits) <= lottery.drawn &&
    (!second || lottery.hasSecondDraw) &&
    (fewest !== undefined) === (lottery.extra === 'clovers');
  if (!fits) return null;
  const clovers = fewest ? range(Number(fewest), Number(most)) : null;
  return { id, round: second ? 1 : 0, hits: Number(hits), clovers };
}

/** Every tier that the lottery has had, from the top down. Federal's are its ranks. */
export function allTiers(lottery: Lottery): Tier[] {
  if (lottery.kind === 'tickets') {
    return range(1, lottery.drawn).map((rank) => ({
      id: `${rank}`,
      round: 0,
      hits: null,
      clovers: null,
    }));
  }
  const ids = lottery.terms.toReversed().flatMap(({ tiers }) => tiers.map(({ id }) => id));
  return [...new Set(ids)].map((id) => present(parseTier(lottery, id)));
}

/** Whether a contest paid this tier. */
export function isInForce(
  lottery: Lottery,
  tierId: string,
  contest: { number: number; date: string },
): boolean {
  const isListed = termsOn(lottery, contest.date)?.tiers.some(({ id }) => id === tierId) ?? true;
  return isListed && contest.number >= (lottery.tiersSince?.[tierId] ?? 0);
}
