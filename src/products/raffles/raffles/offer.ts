import { Field, InputType, Int, ObjectType } from 'type-graphql';
import { present } from '../../../kernel/collections.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { Cents } from '../../../kernel/graphql/scalars.ts';

@ObjectType({ simpleResolvers: true })
@InputType('PrizeInput')
export class Prize {
  @Field(() => String)
  title!: string;

  @Field(() => String, nullable)
  description?: string | null;
}

@ObjectType({
  simpleResolvers: true,
  description: 'Several numbers for less than their price one by one.',
})
@InputType('BundleInput')
export class Bundle {
  @Field(() => Int)
  quantity!: number;

  @Field(() => Cents)
  priceCents!: number;
}

/** The cheapest way to make up exactly this many from bundles and single numbers. */
export function priceOf(
  { priceCents, bundles }: { priceCents: number; bundles: Bundle[] },
  quantity: number,
): number {
  if (bundles.length === 0) return priceCents * quantity;
  const cheapest = [0];
  for (let count = 1; count <= quantity; count++) {
    let best = present(cheapest[count - 1]) + priceCents;
    for (const bundle of bundles) {
      if (bundle.quantity <= count)
        best = Math.min(best, present(cheapest[count - bundle.quantity]) + bundle.priceCents);
    }
    cheapest.push(best);
  }
  return present(cheapest[quantity]);
}
