import { groupBy, present, sum } from '../../../kernel/collections.ts';
import type { Bet } from '../rules/bets.ts';
import { checkShape, minimumBets } from '../rules/bets.ts';
import { chanceOf, toProbability } from '../rules/odds.ts';
import type { Drawing, Slip } from '../rules/scoring.ts';
import { Scorer, shapeKey } from '../rules/scoring.ts';
import { countScores } from './score-counter.ts';

/** Bets that are played in drawing after drawing. */
export class Playthrough {
  /** The minimum bets that one contest costs. */
  readonly betsPaid: number;
  readonly #scorer: Scorer;
  readonly #slipsByShape: Slip[][];

  constructor(scorer: Scorer, bets: Bet[]) {
    this.#scorer = scorer;
    const slips = bets.flatMap((bet) => scorer.slipsOf(bet));
    this.#slipsByShape = [...groupBy(slips, shapeKey).values()];
    this.betsPaid = sum(
      this.#slipsByShape.map((same) => same.length * minimumBets(scorer.lottery, present(same[0]))),
    );
  }

  /** For each drawing, the prizes that all the bets win in each of the scorer's tiers. */
  prizesIn(drawings: Drawing[]): number[][] {
    const { tiers } = this.#scorer;
    const prizes = drawings.map(() => tiers.map(() => 0));
    const marks = drawings.map((drawing) => this.#scorer.marksOfDrawing(drawing));

    for (const slips of this.#slipsByShape) {
      const winsByScore = this.#scorer.winsByScore(present(slips[0]));
      const scores = [...winsByScore.keys()].filter((score) => winsByScore[score]?.some(Boolean));
      for (const round of new Set(tiers.map((tier) => tier.round))) {
        const counts = countScores(
          slips,
          marks.map((rounds) => present(rounds[round])),
          scores,
        );
        counts.forEach((count, cell) => {
          if (count === 0) return;
          const won = present(prizes[Math.floor(cell / scores.length)]);
          present(winsByScore[present(scores[cell % scores.length])]).forEach((wins, tier) => {
            if (tiers[tier]?.round === round) won[tier] = present(won[tier]) + wins * count;
          });
        });
      }
    }
    return prizes;
  }

  /** The prizes of each tier that one contest gives on average, whichever numbers are played. */
  expectedPrizes(): number[] {
    const { lottery, tiers } = this.#scorer;
    const minimum = checkShape(lottery, {});
    return tiers.map((tier) => this.betsPaid * toProbability(chanceOf(lottery, minimum, tier)));
  }
}
