import { present } from '../../../kernel/collections.ts';
import { giveWay } from '../../../kernel/threads/give-way.ts';
import { countBits } from '../rules/counting.ts';
import type { Slip } from '../rules/scoring.ts';
import { FIRST_HEAVY_MARK, MARK_COUNT } from '../rules/scoring.ts';

const BLOCK_SIZE = 32;

/**
 * Scores many slips in many drawings, 32 slips at a time: one in each bit of a word.
 *
 * A block holds, for each mark, which of its slips have it. Adding up a drawing's marks in six
 * words, one for each binary digit of the score, scores all 32 in a few operations.
 */
export class ScoreCounter {
  slipCount = 0;
  readonly #blocks: Int32Array[] = [];

  add({ marks }: Slip): void {
    const bit = this.slipCount++ % BLOCK_SIZE;
    if (bit === 0) this.#blocks.push(new Int32Array(MARK_COUNT));
    const holders = present(this.#blocks.at(-1));
    for (const mark of marks) holders[mark] = (holders[mark] ?? 0) | (1 << bit);
  }

  /** How many slips reach each of the scores: by drawing, and within that by score. */
  count(drawings: number[][], scores: number[]): Int32Array {
    const counts = new Int32Array(drawings.length * scores.length);
    const marks = Int32Array.from(drawings.flat());
    const ends = new Int32Array(drawings.length);
    drawings.reduce((start, { length }, index) => (ends[index] = start + length), 0);
    const watched = Int32Array.from(scores);

    this.#blocks.forEach((holders, index) => {
      const unused = Math.max(0, (index + 1) * BLOCK_SIZE - this.slipCount);
      countBlock(holders, (-1 >>> unused) | 0, marks, ends, watched, counts);
      giveWay();
    });
    return counts;
  }
}

function countBlock(
  holders: Int32Array,
  inUse: number,
  marks: Int32Array,
  ends: Int32Array,
  scores: Int32Array,
  counts: Int32Array,
): void {
  const digitsOfAll = scores.reduce((common, score) => common & score, 63);
  let at = 0;
  for (let drawing = 0; drawing < ends.length; drawing++) {
    let [ones, twos, fours, eights, sixteens, thirtyTwos] = [0, 0, 0, 0, 0, 0];
    for (const end = ends[drawing] ?? 0; at < end; at++) {
      const mark = marks[at] ?? 0;
      let carry = holders[mark] ?? 0;
      if (mark < FIRST_HEAVY_MARK) {
        carry &= ~(ones ^= carry);
        carry &= ~(twos ^= carry);
        carry &= ~(fours ^= carry);
      }
      if (carry === 0) continue;
      carry &= ~(eights ^= carry);
      carry &= ~(sixteens ^= carry);
      thirtyTwos ^= carry;
    }
    // Most blocks win nothing in most drawings.
    if ((digitsOfAll & 4 && fours === 0) || (digitsOfAll & 8 && eights === 0)) continue;

    for (let index = 0; index < scores.length; index++) {
      const score = scores[index] ?? 0;
      const differing =
        (ones ^ digit(score, 0)) |
        (twos ^ digit(score, 1)) |
        (fours ^ digit(score, 2)) |
        (eights ^ digit(score, 3)) |
        (sixteens ^ digit(score, 4)) |
        (thirtyTwos ^ digit(score, 5));
      const cell = drawing * scores.length + index;
      counts[cell] = (counts[cell] ?? 0) + countBits(inUse & ~differing);
    }
  }
}

/** A binary digit of the score, in every bit. */
function digit(score: number, place: number): number {
  return -((score >> place) & 1);
}
