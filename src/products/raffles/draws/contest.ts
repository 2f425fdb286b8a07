import { Field, InputType, ObjectType } from 'type-graphql';
import { z } from 'zod';
import type { Clock, Instant } from '../../../kernel/clock.ts';
import { DateTime } from '../../../kernel/graphql/scalars.ts';
import { futureInstant, line } from '../../../kernel/validation.ts';

@ObjectType({
  simpleResolvers: true,
  description: 'The public lottery drawing whose result decides the raffle.',
})
@InputType('ContestInput')
export class Contest {
  @Field(() => String, {
    description: 'With its number, such as "Loteria Federal 6120" or "Sorteo Mayor 4031".',
  })
  name!: string;

  @Field(() => DateTime)
  drawsAt!: Instant;
}

export function contestRules(clock: Clock): z.ZodType<Contest> {
  return z.object({ name: line(120), drawsAt: futureInstant(clock) });
}
