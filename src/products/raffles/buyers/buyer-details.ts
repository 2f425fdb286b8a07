import { ArgsType, Field, ObjectType } from 'type-graphql';
import { Pii, Scope } from '../../../kernel/access/directives.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { defineEnum } from '../../../kernel/graphql/enums.ts';
import { buyersReadPii } from '../scopes.ts';

export const BUYER = 'buyer';

/** It has no public id: with one, a caller could match masked orders against a phone they try. */
@ObjectType({ simpleResolvers: true, description: 'What the buyer gave on this order.' })
export class BuyerDetails {
  personId!: string;

  @Field(() => String)
  @Pii({ mask: 'name', of: BUYER })
  name!: string;

  @Field(() => String, nullable)
  @Pii({ mask: 'email', of: BUYER })
  email!: string | null;

  @Field(() => String, { description: 'In E.164 form when it is not masked.' })
  @Pii({ mask: 'phone', of: BUYER })
  phone!: string;
}

const OrderInclusion = defineEnum('OrderInclusion', ['buyer_pii']);

@ArgsType()
export class IncludeBuyerArgs {
  @Field(() => [OrderInclusion], {
    ...nullable,
    description: 'Returns buyers in full, and logs the access for each of them.',
  })
  @Scope({ role: 'staff', key: buyersReadPii, reveals: BUYER })
  include?: string[] | null;
}
