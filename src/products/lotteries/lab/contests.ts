import { present, sum } from '../../../kernel/collections.ts';
import { termsOn } from '../rules/lotteries.ts';
import type { Result } from '../rules/prize-values.ts';
import { prizeValue } from '../rules/prize-values.ts';
import { randomDrawing } from '../rules/random-bets.ts';
import { Random } from '../rules/random.ts';
import type { Drawing } from '../rules/scoring.ts';
import { Scorer } from '../rules/scoring.ts';
import { isInForce } from '../rules/tiers.ts';

/** A drawing with what it costs to play and what it pays. */
export interface PricedContest extends Drawing {
  number: number;
  priceCents: number;
  isPriceAssumed: boolean;
  /** For each tier, one prize: null if its amount is not known, and undefined if there is no such tier. */
  values: (number | null | undefined)[];
}

/** Pooled prizes are valued at their mean over this many of the latest contests. */
const CONTESTS_AVERAGED = 200;

export function pastContests({ lottery, tiers }: Scorer, results: Result[]): PricedContest[] {
  return results.map((result) => {
    const { from, priceCents } = present(termsOn(lottery, result.date));
    const values = tiers.map(({ id }) =>
      isInForce(lottery, id, result) ? prizeValue(result, id) : undefined,
    );
    return { ...result, priceCents, isPriceAssumed: result.date < from, values };
  });
}

/** Returns a maker of fair drawings at today's price. */
export function imaginedContests(
  { lottery, tiers }: Scorer,
  { results, today, teams }: { results: Result[]; today: string; teams: string[] },
  random: Random,
): (number: number) => PricedContest {
  const terms = present(termsOn(lottery, today));
  const values = tiers.map(({ id }) => {
    const tier = terms.tiers.find((each) => each.id === id);
    const paid = results
      .slice(-CONTESTS_AVERAGED)
      .flatMap((result) => prizeValue(result, id) ?? []);
    const mean = paid.length > 0 ? Math.round(sum(paid) / paid.length) : null;
    return tier && (tier.fixedCents ?? mean);
  });
  const { priceCents } = terms;
  return (number) =>
    Object.assign(randomDrawing(lottery, teams, random), {
      number,
      priceCents,
      isPriceAssumed: false,
      values,
    });
}
