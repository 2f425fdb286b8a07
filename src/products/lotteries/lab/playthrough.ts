import { present } from '../../../kernel/collections.ts';
import type { Bet, Shape } from '../rules/bets.ts';
import { checkShape, minimumBets } from '../rules/bets.ts';
import { chanceOf, toProbability } from '../rules/odds.ts';
import type { Drawing } from '../rules/scoring.ts';
import { Scorer, shapeKey } from '../rules/scoring.ts';
import { ScoreCounter } from './score-counter.ts';

/** Bets that are played in drawing after drawing. */
export class Playthrough {
  /** The minimum bets that one contest costs. */
  betsPaid = 0;
  readonly #scorer: Scorer;
  readonly #byShape = new Map<number, { shape: Shape; bets: number; counter: ScoreCounter }>();

  constructor(scorer: Scorer, bets: Iterable<Bet> = []) {
    this.#scorer = scorer;
    for (const bet of bets) this.add(bet);
  }

  /** It keeps a few bits of the bet, and not the bet. */
  add(bet: Bet): void {
    for (const slip of this.#scorer.slipsOf(bet)) {
      const { bets, counter } = this.#byShape.getOrInsertComputed(shapeKey(slip), () => {
        return {
          shape: slip,
          bets: minimumBets(this.#scorer.lottery, slip),
          counter: new ScoreCounter(),
        };
      });
      counter.add(slip);
      this.betsPaid += bets;
    }
  }

  /** For each drawing, the prizes that all the bets win in each of the scorer's tiers. */
  prizesIn(drawings: Drawing[]): number[][] {
    const { tiers } = this.#scorer;
    const prizes = drawings.map(() => tiers.map(() => 0));
    const marks = drawings.map((drawing) => this.#scorer.marksOfDrawing(drawing));

    for (const { shape, counter } of this.#byShape.values()) {
      const winsByScore = this.#scorer.winsByScore(shape);
      const scores = [...winsByScore.keys()].filter((score) => winsByScore[score]?.some(Boolean));
      for (const round of new Set(tiers.map((tier) => tier.round))) {
        const counts = counter.count(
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
