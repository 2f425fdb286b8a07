import { Entity, Index } from '@mikro-orm/decorators/legacy';
import { Field, Int, ObjectType } from 'type-graphql';
import { Column, nullable } from '../../../kernel/database/columns.ts';
import { TenantOwned } from '../../../kernel/database/tenant-owned.ts';
import { Cents } from '../../../kernel/graphql/scalars.ts';
import type { Subject } from '../../../kernel/mutations/change.ts';
import { BelongsToTenant } from '../../../platform/tenants/belongs-to-tenant.ts';
import type { Bet } from '../rules/bets.ts';
import { lotteryNamed } from '../rules/lotteries.ts';

@ObjectType('Bet', { simpleResolvers: true })
export class BetView implements Bet {
  @Field(() => [Int])
  numbers!: number[];

  @Field(() => [[Int]], nullable)
  columns!: number[][] | null;

  @Field(() => [Int], nullable)
  clovers!: number[] | null;

  @Field(() => Int, nullable)
  month!: number | null;

  @Field(() => String, nullable)
  team!: string | null;

  @Field(() => Boolean)
  mirror!: boolean;
}

@ObjectType({
  simpleResolvers: true,
  description:
    'Some game has `hits` whenever `drawn` of the numbers come. It raises no chance of the top prize.',
})
export class WheelGuarantee {
  @Field(() => [Int])
  numbers!: number[];

  @Field(() => Int)
  hits!: number;

  @Field(() => Int)
  drawn!: number;

  @Field(() => Int, { description: 'All the ways that those can come. Each was tried.' })
  verifiedOutcomes!: number;
}

@Entity({ tableName: 'lottery_generator_runs' })
@BelongsToTenant()
@Index({ properties: ['createdAt'] })
@ObjectType({ simpleResolvers: true, description: 'Generated games. It is kept for 30 days.' })
export class GeneratorRun extends TenantOwned {
  @Field(() => String)
  @Column.text()
  lottery!: string;

  @Field(() => String, { description: 'The same request with this seed gives the same games.' })
  @Column.text()
  seed!: string;

  @Field(() => [BetView])
  @Column.json()
  games!: Bet[];

  @Field(() => Cents, { description: 'For one contest of all the games.' })
  @Column.bigint()
  priceCents!: number;

  @Field(() => WheelGuarantee, nullable)
  @Column.json(nullable)
  guarantee!: WheelGuarantee | null;
}

export function aboutGeneratorRun({ run }: { run: GeneratorRun }): Subject {
  return { type: 'GeneratorRun', id: run.id, name: lotteryNamed(run.lottery).name };
}
