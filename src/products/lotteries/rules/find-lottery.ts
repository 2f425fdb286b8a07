import { dayIn } from '../../../kernel/calendar.ts';
import { indexBy, present } from '../../../kernel/collections.ts';
import type { Context } from '../../../kernel/context.ts';
import { KermesError } from '../../../kernel/errors.ts';
import { currentTenant, requireProduct } from '../../../platform/tenants/current-tenant.ts';
import { fieldProblems } from '../../../wording/field-problems.ts';
import { betProblems } from '../problems/bet-problems.ts';
import { LOTTERIES } from '../product.ts';
import type { Bet } from './bets.ts';
import { betsPaidFor, refuse, requirePlayable } from './bets.ts';
import type { Lottery } from './lotteries.ts';
import { ALL_LOTTERIES, CAIXA_TIME_ZONE, termsOn } from './lotteries.ts';
import { StoredTerms } from './terms.entity.ts';

/** The lotteries with the operator's terms, read once in a request. */
export function listLotteries(ctx: Context): Promise<Lottery[]> {
  return ctx.cache.getOrInsertComputed(listLotteries, async () => {
    const stored = await ctx.db.em.findAll(StoredTerms);
    return ALL_LOTTERIES.map((lottery) => {
      const own = stored.filter((terms) => terms.lottery === lottery.slug);
      const byDay = indexBy([...lottery.terms, ...own], ({ from }) => from);
      const terms = [...byDay.values()].toSorted((a, b) => a.from.localeCompare(b.from));
      return { ...lottery, terms };
    });
  }) as Promise<Lottery[]>;
}

export async function findLottery(ctx: Context, slug: string): Promise<Lottery> {
  const lottery = (await listLotteries(ctx)).find((each) => each.slug === slug);
  if (lottery) return lottery;
  throw new KermesError(betProblems.unknownLottery({ slugs: SLUGS }));
}

/** For a slug that is a field of an input, and not the address of something. */
export async function chosenLottery(ctx: Context, slug: string): Promise<Lottery> {
  const lottery = (await listLotteries(ctx)).find((each) => each.slug === slug);
  if (!lottery) refuse('lottery', fieldProblems.oneOf({ names: SLUGS }));
  requirePlayable(lottery);
  return lottery;
}

const SLUGS = ALL_LOTTERIES.map(({ slug }) => slug);

export function caixaToday({ clock }: Context): string {
  return dayIn(CAIXA_TIME_ZONE, clock.now());
}

/** What one contest of a bet costs today. */
export function priceToday(ctx: Context, lottery: Lottery, bet: Bet): number {
  return present(termsOn(lottery, caixaToday(ctx))).priceCents * betsPaidFor(lottery, bet);
}

/** Members and keys alike need the product to create something. */
export async function requireLotteries(ctx: Context): Promise<void> {
  requireProduct(await currentTenant(ctx), LOTTERIES);
}
