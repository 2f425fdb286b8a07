import {
  Arg,
  Args,
  Ctx,
  Field,
  FieldResolver,
  Float,
  Int,
  Mutation,
  ObjectType,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { SameScope, Scope } from '../../../kernel/access/directives.ts';
import { present } from '../../../kernel/collections.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { Cents, Day } from '../../../kernel/graphql/scalars.ts';
import { Change } from '../../../kernel/mutations/change.ts';
import {
  countedConnectionOf,
  NumberedPageArgs,
  Page,
} from '../../../kernel/pagination/connection.ts';
import { paginateInMemory } from '../../../kernel/pagination/in-memory.ts';
import { lotteriesRead } from '../scopes.ts';
import type { Shape } from './bets.ts';
import { checkShape, minimumBets } from './bets.ts';
import { caixaToday, findLottery, listLotteries } from './find-lottery.ts';
import type { Lottery, Terms } from './lotteries.ts';
import { termsOn } from './lotteries.ts';
import { chanceOf, toProbability } from './odds.ts';
import { aboutLottery, SaveLotteryTermsInput, saveTerms, TierTerms } from './save-terms.ts';
import type { Tier } from './tiers.ts';
import { parseTier } from './tiers.ts';

@ObjectType('LotteryTerms', {
  simpleResolvers: true,
  description: 'A price and tiers, from a day on.',
})
class TermsView {
  @Field(() => Day)
  from!: string;

  @Field(() => Cents, { description: 'Of a minimum bet.' })
  priceCents!: number;

  @Field(() => [TierTerms], { description: 'From the top down.' })
  tiers!: TierTerms[];
}

@ObjectType('Lottery', { simpleResolvers: true })
class LotteryView {
  @Field(() => String)
  slug!: string;

  @Field(() => String)
  name!: string;

  @Field(() => String, {
    description:
      '`numbers`; `columns` for Super Sete; `tickets` for Federal, which has results only.',
  })
  kind!: string;

  @Field(() => Int)
  lowest!: number;

  @Field(() => Int)
  highest!: number;

  @Field(() => Int, { description: 'How many numbers a draw has.' })
  drawn!: number;

  @Field(() => Int)
  minPicks!: number;

  @Field(() => Int)
  maxPicks!: number;

  @Field(() => String, { ...nullable, description: '`clovers`, `month` or `team`.' })
  extra?: string;

  @Field(() => [TermsView], { description: 'Oldest first.' })
  terms!: Terms[];
}

@ObjectType({ simpleResolvers: true, description: 'The chance of exactly these hits.' })
class LotteryOdds {
  @Field(() => String)
  tier!: string;

  @Field(() => Int, { ...nullable, description: 'Null for the month and the team.' })
  hits!: number | null;

  @Field(() => Float, { ...nullable, description: 'Null if a bet of this size cannot have them.' })
  oneIn!: number | null;

  @Field(() => Float)
  probability!: number;

  @Field(() => String, { description: 'The results that qualify, in decimal digits.' })
  favourable!: string;

  @Field(() => String, { description: 'All possible results, in decimal digits.' })
  total!: string;
}

@ObjectType({ simpleResolvers: true })
class LotteryProbabilities {
  @Field(() => String)
  lottery!: string;

  @Field(() => Int)
  picks!: number;

  @Field(() => Int)
  clovers!: number;

  @Field(() => Int, { description: 'How many minimum bets this one holds.' })
  minimumBets!: number;

  @Field(() => Cents)
  priceCents!: number;

  @Field(() => [LotteryOdds], { description: 'From the top down.' })
  tiers!: LotteryOdds[];
}

const LotteryConnection = countedConnectionOf(LotteryView, 'Lottery');

@Resolver(() => LotteryView)
export class LotteryResolver {
  @Query(() => LotteryConnection)
  @Scope({ role: 'signed_in', key: lotteriesRead })
  async lotteries(@Ctx() ctx: Context, @Args() page: NumberedPageArgs): Promise<Page<Lottery>> {
    const all = await listLotteries(ctx);
    const sortKey = (lottery: Lottery): string => String(all.indexOf(lottery)).padStart(2, '0');
    return paginateInMemory(ctx, all, page, { name: 'lotteries', filter: {}, sortKey });
  }

  @Query(() => LotteryView)
  @Scope({ role: 'signed_in', key: lotteriesRead })
  lottery(@Ctx() ctx: Context, @Arg('slug') slug: string): Promise<Lottery> {
    return findLottery(ctx, slug);
  }

  @Query(() => LotteryProbabilities, { description: "Exact odds for today's tiers." })
  @Scope({ role: 'signed_in', key: lotteriesRead })
  async lotteryProbabilities(
    @Ctx() ctx: Context,
    @Arg('slug') slug: string,
    @Arg('picks', () => Int, { ...nullable, description: 'By default, the minimum.' })
    picks?: number | null,
    @Arg('clovers', () => Int, { ...nullable, description: 'How many, for +Milionária.' })
    clovers?: number | null,
  ): Promise<LotteryProbabilities> {
    const lottery = await findLottery(ctx, slug);
    const shape = checkShape(lottery, { picks, clovers });
    const terms = present(termsOn(lottery, caixaToday(ctx)));
    const bets = minimumBets(lottery, shape);
    const tiers = terms.tiers.map(({ id }) =>
      oddsOf(lottery, shape, present(parseTier(lottery, id))),
    );
    return {
      lottery: slug,
      ...shape,
      minimumBets: bets,
      priceCents: bets * terms.priceCents,
      tiers,
    };
  }

  @FieldResolver(() => Cents, { ...nullable, description: "Today's price of a minimum bet." })
  @SameScope()
  priceCents(@Ctx() ctx: Context, @Root() lottery: Readonly<Lottery>): number | undefined {
    return termsOn(lottery, caixaToday(ctx))?.priceCents;
  }

  @FieldResolver(() => [TierTerms], { description: "Today's tiers, from the top down." })
  @SameScope()
  tiers(@Ctx() ctx: Context, @Root() lottery: Readonly<Lottery>): TierTerms[] {
    return termsOn(lottery, caixaToday(ctx))?.tiers ?? [];
  }

  @FieldResolver(() => Boolean)
  @SameScope()
  hasSecondDraw(@Root() lottery: Readonly<Lottery>): boolean {
    return Boolean(lottery.hasSecondDraw);
  }

  @FieldResolver(() => Boolean)
  @SameScope()
  hasMirror(@Root() lottery: Readonly<Lottery>): boolean {
    return Boolean(lottery.hasMirror);
  }

  @Mutation(() => LotteryView, {
    description: 'Adds a price and tiers, or replaces those of that day.',
  })
  @Scope({ role: 'operator' })
  @Change({ subject: aboutLottery })
  saveLotteryTerms(
    @Ctx() tx: Transaction,
    @Arg('input') input: SaveLotteryTermsInput,
  ): Promise<Lottery> {
    return saveTerms(tx, input);
  }
}

function oddsOf(lottery: Lottery, shape: Shape, tier: Tier): LotteryOdds {
  const chance = chanceOf(lottery, shape, tier);
  const { favourable, total } = chance;
  return {
    tier: tier.id,
    hits: tier.hits,
    oneIn: favourable === 0n ? null : Number(total) / Number(favourable),
    probability: toProbability(chance),
    favourable: String(favourable),
    total: String(total),
  };
}
