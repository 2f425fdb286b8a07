import { Entity, Index } from '@mikro-orm/decorators/legacy';
import { Field, Int, ObjectType } from 'type-graphql';
import type { Instant } from '../../../kernel/clock.ts';
import { Column, nullable } from '../../../kernel/database/columns.ts';
import { TenantOwned } from '../../../kernel/database/tenant-owned.ts';
import type { Enum } from '../../../kernel/graphql/enums.ts';
import { defineEnum } from '../../../kernel/graphql/enums.ts';
import { Cents, Currency, DateTime } from '../../../kernel/graphql/scalars.ts';
import { defineTransitions } from '../../../kernel/transitions.ts';
import { BelongsToTenant } from '../../../platform/tenants/belongs-to-tenant.ts';
import { Country } from '../../../platform/tenants/country.ts';
import { DrawRule } from './draw-rule.ts';

export const RaffleStatus = defineEnum('RaffleStatus', ['draft', 'open', 'closed']);
export type RaffleStatus = Enum<typeof RaffleStatus>;

export const nextRaffleStatus = defineTransitions('a raffle', RaffleStatus, {
  publish: { from: ['draft'], to: 'open' },
  close: { from: ['open'], to: 'closed' },
});

@Entity({ tableName: 'raffles' })
@BelongsToTenant()
@Index({ properties: ['tenantId', 'createdAt', 'id'] })
@Index({ properties: ['closesAt'], where: 'closed_at is null' })
@ObjectType({ simpleResolvers: true })
export class Raffle extends TenantOwned {
  @Field(() => String)
  @Column.text()
  title!: string;

  @Field(() => String, nullable)
  @Column.text(nullable)
  description!: string | null;

  @Field(() => RaffleStatus)
  @Column.oneOf(RaffleStatus)
  status!: RaffleStatus;

  @Field(() => Country, { description: 'Decides the lottery, and how local phones are read.' })
  @Column.oneOf(Country)
  country!: Country;

  @Field(() => Currency)
  @Column.text()
  currency!: string;

  @Field(() => Cents, { description: 'The price of one number.' })
  @Column.bigint()
  priceCents!: number;

  @Field(() => Int)
  @Column.integer()
  firstNumber!: number;

  @Field(() => Int)
  @Column.integer()
  numberCount!: number;

  @Field(() => Int, { description: 'Numbers are shown with zeros in front, up to this width.' })
  @Column.integer()
  padding!: number;

  @Field(() => Int, { description: 'How long an unpaid order keeps its numbers.' })
  @Column.integer()
  holdMinutes!: number;

  @Field(() => Int)
  @Column.integer()
  maxPerOrder!: number;

  @Field(() => Int, {
    ...nullable,
    description: 'Counts the reserved and paid numbers of a phone.',
  })
  @Column.integer(nullable)
  maxPerBuyer!: number | null;

  @Field(() => DrawRule)
  @Column.json()
  drawRule!: DrawRule;

  @Field(() => String, { ...nullable, description: 'Tells buyers how to pay.' })
  @Column.text(nullable)
  paymentNote!: string | null;

  @Field(() => DateTime, { ...nullable, description: 'When sales end by themselves.' })
  @Column.instant(nullable)
  closesAt!: Instant | null;

  @Field(() => DateTime, nullable)
  @Column.instant(nullable)
  publishedAt!: Instant | null;

  @Field(() => DateTime, nullable)
  @Column.instant(nullable)
  closedAt!: Instant | null;
}

export function lastNumberOf(raffle: Pick<Raffle, 'firstNumber' | 'numberCount'>): number {
  return raffle.firstNumber + raffle.numberCount - 1;
}
