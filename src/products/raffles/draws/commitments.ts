import { Field, ObjectType } from 'type-graphql';
import type { Instant } from '../../../kernel/clock.ts';
import { DateTime } from '../../../kernel/graphql/scalars.ts';
import { Contest } from './contest.ts';
import type { Draw } from './draw.entity.ts';

@ObjectType({
  simpleResolvers: true,
  description: 'Binds the tickets and the rule to a contest before it is drawn.',
})
export class DrawCommitment {
  @Field(() => String)
  hash!: string;

  @Field(() => Contest)
  contest!: Contest;

  @Field(() => DateTime)
  committedAt!: Instant;
}

/** One for each contest. They give away nothing of an attempt that has run and is not published. */
export function commitmentsOf(attempts: Draw[]): DrawCommitment[] {
  const distinct = new Map(
    attempts.map(({ commitment: hash, contest, createdAt }) => [
      hash,
      { hash, contest, committedAt: createdAt },
    ]),
  );
  return [...distinct.values()];
}
