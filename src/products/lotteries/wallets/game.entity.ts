import { Entity, Index } from '@mikro-orm/decorators/legacy';
import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Column, nullable } from '../../../kernel/database/columns.ts';
import { References } from '../../../kernel/database/references.ts';
import { TenantOwned } from '../../../kernel/database/tenant-owned.ts';
import type { Subject } from '../../../kernel/mutations/change.ts';
import type { Bet } from '../rules/bets.ts';
import { lotteryNamed } from '../rules/lotteries.ts';
import { Wallet } from './wallet.entity.ts';

@Entity({ tableName: 'lottery_games' })
@Index({ properties: ['tenantId', 'createdAt', 'id'] })
@Index({ properties: ['walletId', 'createdAt', 'id'] })
@ObjectType({
  simpleResolvers: true,
  description: 'A bet that is followed. Kermes places no bets.',
})
export class LotteryGame extends TenantOwned implements Bet {
  @Field(() => ID)
  @References(() => Wallet)
  walletId!: string;

  @Field(() => String)
  @Column.text()
  lottery!: string;

  @Field(() => String, nullable)
  @Column.text(nullable)
  label!: string | null;

  @Field(() => [Int], { description: "Ascending. Super Sete's are one column after another." })
  @Column.integers()
  numbers!: number[];

  @Field(() => [[Int]], nullable)
  @Column.json(nullable)
  columns!: number[][] | null;

  @Field(() => [Int], nullable)
  @Column.integers(nullable)
  clovers!: number[] | null;

  @Field(() => Int, nullable)
  @Column.integer(nullable)
  month!: number | null;

  @Field(() => String, nullable)
  @Column.text(nullable)
  team!: string | null;

  @Field(() => Boolean)
  @Column.boolean()
  mirror!: boolean;

  @Field(() => Int)
  @Column.integer()
  firstContest!: number;

  @Field(() => Int, { ...nullable, description: 'Null plays every contest from the first on.' })
  @Column.integer(nullable)
  lastContest!: number | null;
}

export function aboutLotteryGame({ game }: { game: LotteryGame }): Subject {
  return { type: 'LotteryGame', id: game.id, name: lotteryNamed(game.lottery).name };
}
