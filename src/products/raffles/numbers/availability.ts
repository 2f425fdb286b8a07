import { Field, ID, Int, ObjectType } from 'type-graphql';
import { present } from '../../../kernel/collections.ts';
import type { Context } from '../../../kernel/context.ts';
import { ValidationError } from '../../../kernel/errors.ts';
import { fieldProblems } from '../../../wording/field-problems.ts';
import { raffleProblems } from '../problems/raffle-problems.ts';
import type { Raffle } from '../raffles/raffle.entity.ts';
import { lastNumberOf } from '../raffles/raffle.entity.ts';
import { blockOf, NumberMap } from './number-map.ts';
import { selectStockWithBlocks } from './numbers.sql.ts';
import type { NumberStock } from './stock.entity.ts';

const DEFAULT_WINDOW = 10_000;
const MAX_WINDOW = 100_000;

@ObjectType({ simpleResolvers: true, description: 'Both ends are included.' })
export class NumberRange {
  @Field(() => Int)
  from!: number;

  @Field(() => Int)
  to!: number;
}

@ObjectType({
  simpleResolvers: true,
  description: "How many of a raffle's numbers are in each state.",
})
export class NumberCounts {
  @Field(() => Int)
  total!: number;

  @Field(() => Int)
  available!: number;

  @Field(() => Int, { description: 'Held by unpaid orders.' })
  reserved!: number;

  @Field(() => Int)
  sold!: number;
}

@ObjectType({ simpleResolvers: true, description: 'The counts are of the whole raffle.' })
export class Availability extends NumberCounts {
  @Field(() => ID)
  raffleId!: string;

  @Field(() => Int, { description: 'The first number of the window.' })
  from!: number;

  @Field(() => Int, { description: 'The last number of the window.' })
  to!: number;

  @Field(() => [NumberRange], { description: 'The reserved and sold numbers within the window.' })
  taken!: NumberRange[];
}

type Stock = Pick<NumberStock, 'taken' | 'sold'>;

export function countNumbers(total: number, { taken, sold }: Stock): NumberCounts {
  return { total, available: total - taken, reserved: taken - sold, sold };
}

export async function readAvailability(
  ctx: Context,
  raffle: Raffle,
  window: { from?: number | null; to?: number | null },
): Promise<Availability> {
  const { from, to } = fitWindow(raffle, window);
  const { id, firstNumber, numberCount } = raffle;
  const rows = await selectStockWithBlocks(
    ctx,
    id,
    blockOf(from - firstNumber),
    blockOf(to - firstNumber),
  );

  const map = new NumberMap(numberCount, []);
  for (const { block, bitmap } of rows) if (bitmap) map.bitmaps.set(block, bitmap);
  const taken = map
    .takenRanges(from - firstNumber, to - firstNumber)
    .map(([first, last]) => ({ from: first + firstNumber, to: last + firstNumber }));
  return { ...countNumbers(numberCount, present(rows[0])), raffleId: id, from, to, taken };
}

/** Cuts the window to the raffle's numbers. */
function fitWindow(
  raffle: Raffle,
  window: { from?: number | null; to?: number | null },
): NumberRange {
  const last = lastNumberOf(raffle);
  const from = Math.max(window.from ?? 0, raffle.firstNumber);
  const to = Math.min(window.to ?? from + DEFAULT_WINDOW - 1, last);
  if (from > last) throw new ValidationError({ from: raffleProblems.pastLastNumber({ last }) });
  if (to < from) throw new ValidationError({ to: fieldProblems.atLeast({ min: from }) });
  if (to - from >= MAX_WINDOW) {
    throw new ValidationError({ to: raffleProblems.windowTooWide({ most: MAX_WINDOW }) });
  }
  return { from, to };
}
