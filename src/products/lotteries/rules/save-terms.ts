import { Field, InputType, ObjectType } from 'type-graphql';
import { z } from 'zod';
import { indexBy, present } from '../../../kernel/collections.ts';
import type { Transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { Cents, Day } from '../../../kernel/graphql/scalars.ts';
import type { Subject } from '../../../kernel/mutations/change.ts';
import { amountBetween, says, validate } from '../../../kernel/validation.ts';
import { fieldProblems } from '../../../wording/field-problems.ts';
import { resultProblems } from '../problems/result-problems.ts';
import { chosenLottery, findLottery, listLotteries } from './find-lottery.ts';
import type { Lottery } from './lotteries.ts';
import { termsOn } from './lotteries.ts';
import { StoredTerms } from './terms.entity.ts';
import { parseTier } from './tiers.ts';

@ObjectType('LotteryTier', { simpleResolvers: true })
@InputType('LotteryTierInput')
export class TierTerms {
  @Field(() => String, {
    description:
      'The hits, such as `5`; `second-5` in the second draw; `5+2` or `5+0-1` with clovers; `month`; `team`.',
  })
  id!: string;

  @Field(() => Cents, { ...nullable, description: "Null for a share of the contest's pool." })
  fixedCents?: number | null;
}

@InputType()
export class SaveLotteryTermsInput {
  @Field(() => String)
  lottery!: string;

  @Field(() => Day)
  from!: string;

  @Field(() => Cents, { description: 'Of a minimum bet.' })
  priceCents!: number;

  @Field(() => [TierTerms], {
    ...nullable,
    description: 'From the top down. By default, the ones in force on that day.',
  })
  tiers?: TierTerms[] | null;
}

export async function saveTerms(tx: Transaction, input: SaveLotteryTermsInput): Promise<Lottery> {
  const lottery = await chosenLottery(tx, input.lottery);
  const tier = z.object({
    id: z
      .string()
      .refine(
        (id) => parseTier(lottery, id),
        says(resultProblems.unknownTier({ lottery: lottery.name })),
      ),
    fixedCents: amountBetween(1, 10 ** 10, 'BRL')
      .nullable()
      .default(null),
  });
  const rules = z.object({
    from: z.iso.date(says(resultProblems.notDay())),
    priceCents: amountBetween(1, 1_000_000, 'BRL'),
    tiers: z
      .array(tier)
      .min(1, says(fieldProblems.empty()))
      .refine(
        (tiers) => indexBy(tiers, ({ id }) => id).size === tiers.length,
        says(resultProblems.repeatedTier()),
      )
      .nullish(),
  });
  const { from, priceCents, ...given } = validate(rules, input);
  const tiers = given.tiers ?? present(termsOn(lottery, from)).tiers;

  const key = { lottery: lottery.slug, from };
  await tx.db.em.nativeDelete(StoredTerms, key);
  await tx.db.em.insert(StoredTerms, { ...key, priceCents, tiers });
  tx.cache.delete(listLotteries);
  return findLottery(tx, lottery.slug);
}

export function aboutLottery({ name }: Lottery): Subject {
  return { type: 'Lottery', name };
}
