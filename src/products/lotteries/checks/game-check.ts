import { Field, ID, Int, ObjectType } from 'type-graphql';
import { nullable } from '../../../kernel/database/columns.ts';
import { Cents, Day } from '../../../kernel/graphql/scalars.ts';
import { simplify } from '../../../platform/spreadsheets/table.ts';
import { LotteryDraw } from '../results/draw.entity.ts';
import type { Bet } from '../rules/bets.ts';
import type { PrizeWon } from './checker.ts';
import { Checker } from './checker.ts';

@ObjectType({ simpleResolvers: true })
class LotteryPrizeWon implements PrizeWon {
  @Field(() => String)
  tier!: string;

  @Field(() => Int, { description: 'A larger bet wins a tier several times.' })
  count!: number;

  @Field(() => Cents, {
    ...nullable,
    description:
      'For all of them. Null if nobody won the tier, or its amount in reais is not stored.',
  })
  amountCents!: number | null;
}

@ObjectType({ simpleResolvers: true, description: 'One bet against one result.' })
export class LotteryCheck {
  @Field(() => ID, nullable)
  gameId!: string | null;

  @Field(() => String)
  lottery!: string;

  @Field(() => Int)
  contest!: number;

  @Field(() => Day)
  date!: string;

  @Field(() => Int)
  hits!: number;

  @Field(() => [Int], { description: 'The numbers that were hit.' })
  matched!: number[];

  @Field(() => Int, { ...nullable, description: "In Dupla Sena's second draw." })
  secondHits!: number | null;

  @Field(() => Int, { ...nullable, description: 'Clovers hit, or 1 for the month or the team.' })
  extraHits!: number | null;

  @Field(() => [LotteryPrizeWon], { description: "From the top down, the mirror's included." })
  prizes!: PrizeWon[];

  @Field(() => Cents, {
    description: "The sum of the known amounts, from that contest's own prizes.",
  })
  amountCents!: number;
}

export function describeCheck(
  checker: Checker,
  bet: Bet & { id?: string },
  draw: LotteryDraw,
): LotteryCheck {
  const among = (drawn: number[], played: number[]): number[] =>
    drawn.filter((number) => played.includes(number));
  const { columns } = bet;
  const matched = columns
    ? draw.numbers.filter((digit, column) => columns[column]?.includes(digit))
    : among(draw.numbers, bet.numbers);

  let extraHits: number | null = null;
  if (draw.clovers) extraHits = among(draw.clovers, bet.clovers ?? []).length;
  if (draw.month) extraHits = Number(draw.month === bet.month);
  if (draw.team) extraHits = Number(simplify(draw.team) === simplify(bet.team ?? ''));

  return {
    gameId: bet.id ?? null,
    lottery: draw.lottery,
    contest: draw.number,
    date: draw.date,
    hits: matched.length,
    matched,
    secondHits: draw.secondNumbers && among(draw.secondNumbers, bet.numbers).length,
    extraHits,
    ...checker.check(bet, draw),
  };
}
