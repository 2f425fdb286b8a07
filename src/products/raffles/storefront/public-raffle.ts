import { Field, ID, Int, ObjectType } from 'type-graphql';
import type { Instant } from '../../../kernel/clock.ts';
import type { Context } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { Cents, Currency, DateTime } from '../../../kernel/graphql/scalars.ts';
import { imageUrl } from '../../../platform/files/images.ts';
import { Country } from '../../../platform/tenants/country.ts';
import { loadTenant } from '../../../platform/tenants/current-tenant.ts';
import { Contest } from '../draws/contest.ts';
import { DrawWinner } from '../draws/draw.entity.ts';
import { loadAttempts, loadFrozenTickets } from '../draws/find-draws.ts';
import { FrozenTickets } from '../draws/frozen-tickets.entity.ts';
import { visitorShare } from '../orders/visitor-share.ts';
import { DrawRule } from '../raffles/draw-rule.ts';
import { isPastClosing, TAKING_PAYMENTS } from '../raffles/lock-raffle.ts';
import { Bundle, Prize } from '../raffles/offer.ts';
import type { Raffle } from '../raffles/raffle.entity.ts';
import { RaffleStatus } from '../raffles/raffle.entity.ts';

@ObjectType({ simpleResolvers: true, description: 'A commitment and, once published, its result.' })
class PublicDraw {
  @Field(() => Contest)
  contest!: Contest;

  @Field(() => String)
  commitment!: string;

  @Field(() => DateTime)
  committedAt!: Instant;

  @Field(() => [String], nullable)
  result!: string[] | null;

  @Field(() => [DrawWinner])
  winners!: DrawWinner[];

  @Field(() => String, nullable)
  voidReason!: string | null;
}

@ObjectType({ simpleResolvers: true, description: 'A raffle as anyone with its link sees it.' })
export class PublicRaffle {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  organizer!: string;

  @Field(() => String)
  title!: string;

  @Field(() => String, nullable)
  description!: string | null;

  @Field(() => String, nullable)
  rulesText!: string | null;

  @Field(() => String, nullable)
  permitNumber!: string | null;

  @Field(() => String, nullable)
  imageUrl!: string | null;

  @Field(() => [Prize])
  prizes!: Prize[];

  @Field(() => RaffleStatus)
  status!: RaffleStatus;

  @Field(() => Country)
  country!: Country;

  @Field(() => String)
  timeZone!: string;

  @Field(() => Currency)
  currency!: string;

  @Field(() => Cents)
  priceCents!: number;

  @Field(() => [Bundle])
  bundles!: Bundle[];

  @Field(() => Int)
  firstNumber!: number;

  @Field(() => Int)
  numberCount!: number;

  @Field(() => Int)
  padding!: number;

  @Field(() => Int)
  holdMinutes!: number;

  @Field(() => Int, { description: 'The most that a visitor can reserve at once.' })
  maxPerOrder!: number;

  @Field(() => Int)
  minimumSoldPct!: number;

  @Field(() => DateTime, nullable)
  closesAt!: Instant | null;

  @Field(() => Contest, nullable)
  contest!: Contest | null;

  @Field(() => DrawRule)
  drawRule!: DrawRule;

  @Field(() => FrozenTickets, nullable)
  frozenTickets!: FrozenTickets | null;

  @Field(() => [PublicDraw], { description: 'Oldest first.' })
  draws!: PublicDraw[];
}

export async function toPublicRaffle(visit: Context, raffle: Raffle): Promise<PublicRaffle> {
  const tenant = await loadTenant(visit, raffle.tenantId);
  const hasJustClosed = TAKING_PAYMENTS.includes(raffle.status) && isPastClosing(visit, raffle);
  return {
    ...raffle,
    organizer: tenant.name,
    imageUrl: imageUrl(visit, raffle.imageId),
    status: hasJustClosed ? 'closed' : raffle.status,
    maxPerOrder: Math.min(raffle.maxPerOrder, raffle.maxPerBuyer ?? Infinity, visitorShare(raffle)),
    frozenTickets: raffle.closedAt
      ? ((await loadFrozenTickets(visit, raffle.id))[0] ?? null)
      : null,
    draws: raffle.closedAt ? await publicDraws(visit, raffle.id) : [],
  };
}

async function publicDraws(visit: Context, raffleId: string): Promise<PublicDraw[]> {
  const attempts = await loadAttempts(visit, raffleId);
  // A correction repeats its attempt's commitment, and stays private with it until publication.
  const visible = attempts.filter(({ publishedAt, voidReason }) => publishedAt ?? !voidReason);
  return visible.map(
    ({ contest, commitment, createdAt, publishedAt, result, winners, voidReason }) => ({
      contest,
      commitment,
      committedAt: createdAt,
      ...(publishedAt
        ? { result, winners, voidReason }
        : { result: null, winners: [], voidReason: null }),
    }),
  );
}
