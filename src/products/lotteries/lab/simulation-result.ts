import { Field, Float, Int, ObjectType } from 'type-graphql';
import { Cents } from '../../../kernel/graphql/scalars.ts';

@ObjectType({ simpleResolvers: true })
export class TierOutcome {
  @Field(() => String)
  tier!: string;

  @Field(() => Float, {
    description: 'Prizes that the games won. A whole number that may pass 32 bits.',
  })
  won!: number;

  @Field(() => Float, { description: 'Prizes that as many random games won.' })
  wonAtRandom!: number;

  @Field(() => Float, { description: 'What the exact odds give on average.' })
  expected!: number;
}

@ObjectType({ simpleResolvers: true })
export class PlayOutcome {
  @Field(() => Cents)
  prizeCents!: number;

  @Field(() => Cents, { description: 'Prizes less the cost.' })
  netCents!: number;

  @Field(() => Float, { description: 'Prizes for each real spent.' })
  returnRate!: number;

  @Field(() => Float, { description: 'Prizes left out of the sums, as their amount is not known.' })
  unpricedPrizes!: number;
}

@ObjectType({ simpleResolvers: true, description: 'Prizes less the cost, so far.' })
export class BalancePoint {
  @Field(() => Int, { description: 'The contest, or the count of simulated draws.' })
  at!: number;

  @Field(() => Cents)
  netCents!: number;

  @Field(() => Cents)
  randomNetCents!: number;
}

@ObjectType({ simpleResolvers: true })
export class SimulationResult {
  @Field(() => Int)
  games!: number;

  @Field(() => Int)
  draws!: number;

  @Field(() => Cents, { description: 'The same for the games and for random play.' })
  costCents!: number;

  @Field(() => Int, {
    description: 'Contests older than the first known price, which stands in for theirs.',
  })
  drawsAtAssumedPrice!: number;

  @Field(() => PlayOutcome)
  played!: PlayOutcome;

  @Field(() => PlayOutcome, { description: 'Random games of the same sizes, on the same draws.' })
  random!: PlayOutcome;

  @Field(() => [TierOutcome], { description: 'From the top down.' })
  tiers!: TierOutcome[];

  @Field(() => [BalancePoint], { description: 'About a hundred points.' })
  balance!: BalancePoint[];

  @Field(() => String)
  notice!: string;
}
