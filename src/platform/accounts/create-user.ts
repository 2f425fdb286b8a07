import { Field, InputType } from 'type-graphql';
import { z } from 'zod';
import type { Role } from '../../kernel/actor.ts';
import { now } from '../../kernel/clock.ts';
import type { Context, Transaction } from '../../kernel/context.ts';
import { isUniqueViolation } from '../../kernel/database/database-errors.ts';
import { ValidationError } from '../../kernel/errors.ts';
import { newId } from '../../kernel/ids.ts';
import { emailAddress, line, validate } from '../../kernel/validation.ts';
import { platformProblems } from '../problems/platform-problems.ts';
import { hashNewPassword } from './hashing-queue.ts';
import { Member } from './member.entity.ts';
import { newPassword } from './passwords.ts';
import { User } from './user.entity.ts';

@InputType()
export class UserInput {
  @Field(() => String)
  name!: string;

  @Field(() => String)
  email!: string;

  @Field(() => String, { description: 'At least 10 characters.' })
  password!: string;
}

const rules = z.object({ name: line(120), email: emailAddress, password: newPassword });

/** Hashing the password takes a while, so this comes before the transaction that adds the user. */
export async function newUser(
  ctx: Context,
  input: Partial<UserInput>,
  { isOperator = false } = {},
): Promise<User> {
  const { name, email, password } = validate(rules, input);
  const passwordHash = await hashNewPassword(ctx, email, password);
  return { id: newId(), name, email, passwordHash, isOperator, createdAt: now(ctx.clock) };
}

export async function addUser(tx: Transaction, user: User): Promise<void> {
  await tx.db.em.insert(User, user).catch((error: unknown) => {
    throw isUniqueViolation(error)
      ? new ValidationError({ email: platformProblems.hasAccount() })
      : error;
  });
}

/** Someone who is a member already keeps their role. */
export async function addMember(
  tx: Transaction,
  membership: { tenantId: string; userId: string; role: Role },
): Promise<void> {
  const member = { id: newId(), createdAt: now(tx.clock), ...membership };
  await tx.db
    .kysely({ Member })
    .insertInto('Member')
    .values(member)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
