import { Field, Float, Int, ObjectType } from 'type-graphql';
import { nullable } from '../../../kernel/database/columns.ts';

@ObjectType({ simpleResolvers: true })
export class NumberFrequency {
  @Field(() => Int)
  number!: number;

  @Field(() => Int, { ...nullable, description: 'From 1, in Super Sete.' })
  column!: number | null;

  @Field(() => Int)
  count!: number;

  @Field(() => Float, { description: 'What chance alone gives on average.' })
  expected!: number;

  @Field(() => Int, { description: 'Drawings since it last came, within the window.' })
  delay!: number;

  @Field(() => Int)
  longestDelay!: number;
}

@ObjectType({ simpleResolvers: true })
export class PairFrequency {
  @Field(() => [Int])
  numbers!: number[];

  @Field(() => Int)
  count!: number;

  @Field(() => Float)
  expected!: number;
}

@ObjectType({ simpleResolvers: true, description: 'How many drawings had a value in this range.' })
export class ValueFrequency {
  @Field(() => Int)
  from!: number;

  @Field(() => Int)
  to!: number;

  @Field(() => Int)
  count!: number;

  @Field(() => Float)
  expected!: number;
}

@ObjectType({
  simpleResolvers: true,
  description: 'A chi-square test of the frequencies against a fair draw.',
})
export class ChanceTest {
  @Field(() => Float)
  chiSquare!: number;

  @Field(() => Int)
  degreesOfFreedom!: number;

  @Field(() => Float, { description: 'How often a fair draw strays at least this far.' })
  pValue!: number;

  @Field(() => Boolean, { description: 'Below 1%, which one fair window in a hundred is.' })
  isUnusual!: boolean;
}

@ObjectType({ simpleResolvers: true })
export class LotteryStatistics {
  @Field(() => String)
  lottery!: string;

  @Field(() => Int, { description: 'Contests in the window.' })
  draws!: number;

  @Field(() => Int, { description: 'The same, but twice as many for Dupla Sena.' })
  drawings!: number;

  @Field(() => Int, nullable)
  firstContest!: number | null;

  @Field(() => Int, nullable)
  lastContest!: number | null;

  @Field(() => [NumberFrequency], { description: 'In the order of the numbers.' })
  frequency!: NumberFrequency[];

  @Field(() => [PairFrequency], {
    description: 'The twenty that came together most. Some always do.',
  })
  pairs!: PairFrequency[];

  @Field(() => [ValueFrequency], { description: 'By how many numbers were even.' })
  parity!: ValueFrequency[];

  @Field(() => [ValueFrequency], { description: 'By the sum of the numbers.' })
  sums!: ValueFrequency[];

  @Field(() => [ValueFrequency], {
    description: 'By how many numbers the contest before also had.',
  })
  repeats!: ValueFrequency[];

  @Field(() => ChanceTest, { ...nullable, description: 'Null for a window too short to test.' })
  chanceTest!: ChanceTest | null;

  @Field(() => String)
  notice!: string;
}
