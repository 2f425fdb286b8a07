import { range } from '../../../kernel/collections.ts';
import { simplify } from '../../../platform/spreadsheets/table.ts';
import type { Bet, Shape } from './bets.ts';
import { columnSizes, minimumBets, shapeOf } from './bets.ts';
import { waysAcrossColumns, waysToHit } from './counting.ts';
import type { Lottery } from './lotteries.ts';
import { waysToHitClovers } from './odds.ts';
import type { Tier } from './tiers.ts';
import { allTiers } from './tiers.ts';

/**
 * Every game is scored one way. A bet and a drawing are sets of marks, and the score is the weight
 * of those that they share. A number weighs 1. A clover, the month, the team, and a digit in one of
 * a bet's wider columns weigh 8, which is more than the plain hits of the games that have them.
 */
export const FIRST_HEAVY_MARK = 100;
export const HEAVY_WEIGHT = 8;
export const MARK_COUNT = 512;
export const SCORE_COUNT = 64;

/** One bet slip. A game with a mirror is two. */
export interface Slip extends Shape {
  marks: number[];
}

/** The numbers and extras of one contest. */
export interface Drawing extends Pick<Bet, 'numbers' | 'clovers' | 'month' | 'team'> {
  secondNumbers: number[] | null;
}

export function roundsOf({
  numbers,
  secondNumbers,
}: Pick<Drawing, 'numbers' | 'secondNumbers'>): number[][] {
  return secondNumbers ? [numbers, secondNumbers] : [numbers];
}

export function shapeKey({ picks, clovers }: Shape): number {
  return picks * 10 + clovers;
}

export function weightOf(mark: number): number {
  return mark < FIRST_HEAVY_MARK ? 1 : HEAVY_WEIGHT;
}

/** Turns one lottery's bets and drawings into marks, and scores into prizes. */
export class Scorer {
  readonly lottery: Lottery;
  readonly tiers: Tier[];
  readonly #teams: Map<string, number>;
  readonly #wins = new Map<number, number[][]>();

  /** `teams` are all that can be drawn. */
  constructor(lottery: Lottery, teams: string[]) {
    const distinct = [...new Set(teams.map(simplify))];
    this.#teams = new Map(distinct.map((team, index) => [team, index]));
    this.lottery = lottery;
    this.tiers = allTiers(lottery);
  }

  /** One list for each round. */
  marksOfDrawing(drawing: Drawing): number[][] {
    const { numbers, secondNumbers } = drawing;
    if (this.lottery.kind === 'columns') {
      const cells = numbers.map((digit, column) => 10 * column + digit);
      return [[...cells, ...cells.map((cell) => FIRST_HEAVY_MARK + cell)]];
    }

    const first = [...numbers, ...this.#extraMarks(drawing)];
    return secondNumbers ? [first, secondNumbers] : [first];
  }

  slipsOf(bet: Bet): Slip[] {
    const shape = shapeOf(bet);
    if (bet.columns) {
      const narrow = Math.floor(shape.picks / this.lottery.drawn);
      const marks = bet.columns.flatMap((digits, column) =>
        digits.map(
          (digit) => (digits.length > narrow ? FIRST_HEAVY_MARK : 0) + 10 * column + digit,
        ),
      );
      return [{ ...shape, marks }];
    }

    const slip = { ...shape, marks: bet.numbers.concat(this.#extraMarks(bet)) };
    if (!bet.mirror) return [slip];
    const all = range(this.lottery.lowest, this.lottery.highest);
    return [slip, { ...shape, marks: all.filter((number) => !bet.numbers.includes(number)) }];
  }

  /** For each score, how many prizes of each tier a slip of this shape wins in that tier's round. */
  winsByScore(shape: Shape): number[][] {
    return this.#wins.getOrInsertComputed(shapeKey(shape), () =>
      range(0, SCORE_COUNT - 1).map((score) =>
        this.tiers.map((tier) => Number(this.#prizesWon(shape, tier, score))),
      ),
    );
  }

  #extraMarks({ clovers, month, team }: Bet | Drawing): number[] {
    const single = team ? this.#teams.get(simplify(team)) : month;
    const extras = clovers ?? (typeof single === 'number' ? [single] : []);
    return extras.map((extra) => FIRST_HEAVY_MARK + extra);
  }

  /** A larger bet wins once for each minimum bet in it that fits the tier. */
  #prizesWon(shape: Shape, tier: Tier, score: number): bigint {
    const { kind, extra, minPicks, drawn } = this.lottery;
    const heavy = kind === 'columns' || extra ? Math.floor(score / HEAVY_WEIGHT) : 0;
    const hits = score - heavy * HEAVY_WEIGHT;
    if (hits > drawn) return 0n;
    if (tier.hits === null) return heavy === 1 ? BigInt(minimumBets(this.lottery, shape)) : 0n;

    if (kind === 'columns') {
      const wide = shape.picks % drawn;
      if (heavy > wide || hits > drawn - wide) return 0n;
      const columns = columnSizes(this.lottery, shape.picks).map((size, column) => {
        return { size, marked: Number(column < wide ? column < heavy : column - wide < hits) };
      });
      return waysAcrossColumns(columns, tier.hits);
    }

    const ways = waysToHit(shape.picks, hits, minPicks, tier.hits);
    return tier.clovers ? ways * waysToHitClovers(tier, shape.clovers, heavy) : ways;
  }
}
