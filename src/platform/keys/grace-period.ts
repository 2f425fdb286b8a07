import { ArgsType, Field, ID, Int } from 'type-graphql';
import { integer } from '../../kernel/validation.ts';

const ONE_DAY = 86_400;

export const graceSeconds = integer(0, 30 * ONE_DAY);

@ArgsType()
export class RotationArgs {
  @Field(() => ID)
  id!: string;

  @Field(() => Int, {
    defaultValue: ONE_DAY,
    description: 'How long the old secret goes on working, up to 30 days.',
  })
  graceSeconds!: number;
}
