import type { Bet, Shape } from './bets.ts';
import { columnSizes } from './bets.ts';
import type { Lottery } from './lotteries.ts';
import { CLOVERS, MONTHS } from './lotteries.ts';
import { Random } from './random.ts';
import type { Drawing } from './scoring.ts';

/** A bet of this shape in which every choice is equally likely. */
export function randomBet(lottery: Lottery, shape: Shape, teams: string[], random: Random): Bet {
  const { lowest, highest, drawn } = lottery;
  const sizes =
    lottery.kind === 'columns' ? random.sample(columnSizes(lottery, shape.picks), drawn) : null;
  const columns = sizes?.map((size) => random.numbers(lowest, highest, size)) ?? null;
  return {
    numbers: columns?.flat() ?? random.numbers(lowest, highest, shape.picks),
    columns,
    ...randomExtras(lottery, shape.clovers, teams, random),
    mirror: false,
  };
}

export function randomExtras(
  { extra }: Lottery,
  clovers: number,
  teams: string[],
  random: Random,
): Pick<Bet, 'clovers' | 'month' | 'team'> {
  return {
    clovers: extra === 'clovers' ? random.numbers(1, CLOVERS.highest, clovers) : null,
    month: extra === 'month' ? random.between(1, MONTHS) : null,
    team: extra === 'team' && teams.length > 0 ? random.oneOf(teams) : null,
  };
}

export function randomDrawing(lottery: Lottery, teams: string[], random: Random): Drawing {
  const { lowest, highest, drawn } = lottery;
  const shape = { picks: drawn, clovers: CLOVERS.drawn };
  return {
    ...randomBet(lottery, shape, teams, random),
    secondNumbers: lottery.hasSecondDraw ? random.numbers(lowest, highest, drawn) : null,
  };
}
