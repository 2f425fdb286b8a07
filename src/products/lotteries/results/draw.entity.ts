import { Entity } from '@mikro-orm/decorators/legacy';
import { Field, Int, ObjectType } from 'type-graphql';
import { Column, nullable } from '../../../kernel/database/columns.ts';
import { Cents, Day } from '../../../kernel/graphql/scalars.ts';
import type { Prize, Result } from '../rules/prize-values.ts';

@ObjectType({ simpleResolvers: true })
export class LotteryPrize implements Prize {
  @Field(() => String, { description: "A tier's id. For Federal, the rank." })
  tier!: string;

  @Field(() => Int)
  winners!: number;

  @Field(() => Cents, { description: 'For each winner. Before July 1994, not in reais.' })
  amountCents!: number;
}

@Entity({ tableName: 'lottery_draws' })
@ObjectType({ simpleResolvers: true, description: 'An official result. All tenants share them.' })
export class LotteryDraw implements Result {
  @Field(() => String)
  @Column.text({ primary: true })
  lottery!: string;

  @Field(() => Int, { description: "The contest's." })
  @Column.integer({ primary: true, autoincrement: false })
  number!: number;

  @Field(() => Day)
  @Column.date()
  date!: string;

  @Field(() => [Int], {
    description: 'Ascending. Super Sete has them by column, and Federal by rank.',
  })
  @Column.integers()
  numbers!: number[];

  @Field(() => [Int], { ...nullable, description: "Dupla Sena's second draw." })
  @Column.integers(nullable)
  secondNumbers!: number[] | null;

  @Field(() => [Int], nullable)
  @Column.integers(nullable)
  clovers!: number[] | null;

  @Field(() => Int, nullable)
  @Column.integer(nullable)
  month!: number | null;

  @Field(() => String, nullable)
  @Column.text(nullable)
  team!: string | null;

  @Field(() => [LotteryPrize], { description: 'From the top down. Empty if the source had none.' })
  @Column.json()
  prizes!: Prize[];

  @Field(() => Int, {
    description: 'Starts at 1, and rises when the operator replaces the result.',
  })
  @Column.integer()
  revision!: number;
}

/** Federal's numbers with their leading zeros. */
export function ticketsOf({ lottery, numbers }: LotteryDraw): string[] | null {
  return lottery === 'federal' ? numbers.map((number) => String(number).padStart(5, '0')) : null;
}
