import { present } from '../../../kernel/collections.ts';
import type { Shape } from './bets.ts';
import { columnSizes } from './bets.ts';
import { choose, waysAcrossColumns, waysToHit } from './counting.ts';
import type { Lottery } from './lotteries.ts';
import { CLOVERS, MONTHS, poolSize, TEAMS } from './lotteries.ts';
import type { Tier } from './tiers.ts';

/** An exact chance: the results that qualify among all results. */
export interface Chance {
  favourable: bigint;
  total: bigint;
}

/** The chance that a bet has exactly the tier's hits, as Caixa's tables give it. */
export function chanceOf(lottery: Lottery, { picks, clovers }: Shape, tier: Tier): Chance {
  if (tier.hits === null) {
    return { favourable: 1n, total: BigInt(lottery.extra === 'month' ? MONTHS : TEAMS) };
  }

  const size = poolSize(lottery);
  if (lottery.kind === 'columns') {
    const columns = columnSizes(lottery, picks).map((marked) => ({ size, marked }));
    return {
      favourable: waysAcrossColumns(columns, tier.hits),
      total: BigInt(size ** lottery.drawn),
    };
  }

  const favourable = waysToHit(size, picks, lottery.drawn, tier.hits);
  const total = choose(size, lottery.drawn);
  if (!tier.clovers) return { favourable, total };
  return {
    favourable: favourable * waysToHitClovers(tier, CLOVERS.highest, clovers),
    total: total * choose(CLOVERS.highest, CLOVERS.drawn),
  };
}

/** The pairs among `total` clovers that have as many of the `marked` ones as the tier asks. */
export function waysToHitClovers(tier: Tier, total: number, marked: number): bigint {
  const ways = present(tier.clovers).map((hits) => waysToHit(total, marked, CLOVERS.drawn, hits));
  return ways.reduce((all, more) => all + more, 0n);
}

export function toProbability({ favourable, total }: Chance): number {
  return Number(favourable) / Number(total);
}
