import { present } from '../../../kernel/collections.ts';
import type { Bet } from '../rules/bets.ts';
import type { Lottery } from '../rules/lotteries.ts';
import type { Result } from '../rules/prize-values.ts';
import { prizeValue } from '../rules/prize-values.ts';
import type { Slip } from '../rules/scoring.ts';
import { MARK_COUNT, Scorer, weightOf } from '../rules/scoring.ts';
import { isInForce } from '../rules/tiers.ts';

export interface PrizeWon {
  tier: string;
  count: number;
  /** Null if the contest's amount for the tier is not known. */
  amountCents: number | null;
}

export interface Check {
  prizes: PrizeWon[];
  amountCents: number;
}

interface Contest {
  /** For each round, the weight of every mark that was drawn. */
  weights: Uint8Array[];
  /** For each tier: whether the contest had it, and what one prize paid. */
  tiers: { isInForce: boolean; value: number | null }[];
}

/** Checks bets against some results of one lottery, one pair at a time. */
export class Checker {
  readonly #scorer: Scorer;
  readonly #contests = new Map<number, Contest>();
  #latest: { bet: Bet; slips: Slip[] } | undefined;

  constructor(lottery: Lottery, results: Result[]) {
    this.#scorer = new Scorer(
      lottery,
      results.flatMap(({ team }) => team ?? []),
    );
    for (const result of results) {
      const weights = this.#scorer.marksOfDrawing(result).map((marks) => {
        const byMark = new Uint8Array(MARK_COUNT);
        for (const mark of marks) byMark[mark] = weightOf(mark);
        return byMark;
      });
      const tiers = this.#scorer.tiers.map(({ id }) => {
        return { isInForce: isInForce(lottery, id, result), value: prizeValue(result, id) };
      });
      this.#contests.set(result.number, { weights, tiers });
    }
  }

  check(bet: Bet, { number }: Result): Check {
    if (this.#latest?.bet !== bet) this.#latest = { bet, slips: this.#scorer.slipsOf(bet) };
    const { slips } = this.#latest;
    const contest = present(this.#contests.get(number));
    const winsByScore = this.#scorer.winsByScore(present(slips[0]));
    const wins = contest.weights.map((weights) =>
      slips.map((slip) => present(winsByScore[scoreOf(slip, weights)])),
    );

    const check: Check = { prizes: [], amountCents: 0 };
    this.#scorer.tiers.forEach(({ id, round }, index) => {
      let count = 0;
      for (const ofSlip of present(wins[round])) count += present(ofSlip[index]);
      const tier = present(contest.tiers[index]);
      if (count === 0 || !tier.isInForce) return;
      const amountCents = tier.value && tier.value * count;
      check.prizes.push({ tier: id, count, amountCents });
      check.amountCents += amountCents ?? 0;
    });
    return check;
  }
}

function scoreOf({ marks }: Slip, weights: Uint8Array): number {
  let score = 0;
  for (const mark of marks) score += weights[mark] ?? 0;
  return score;
}
