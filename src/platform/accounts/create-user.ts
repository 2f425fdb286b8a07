import { Field, InputType } from 'type-graphql';
import { z } from 'zod';
import type { Role } from '../../kernel/actor.ts';
import { now } from '../../kernel/clock.ts';
import type { Context } from '../../kernel/context.ts';
import { isUniqueViolation } from '../../kernel/database/database-errors.ts';
import { sql } from '../../kernel/database/sql.ts';
import { ValidationError } from '../../kernel/errors.ts';
import { newId } from '../../kernel/ids.ts';
import { emailAddress, line, validate } from '../../kernel/validation.ts';
import { platformProblems } from '../problems/platform-problems.ts';
import { Member } from './member.entity.ts';
import { hashPassword, newPassword } from './passwords.ts';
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

export async function createUser(
  ctx: Context,
  input: Partial<UserInput>,
  { isOperator = false } = {},
): Promise<User> {
  const { name, email, password } = validate(rules, input);
  const passwordHash = await hashPassword(password);
  const user = { id: newId(), name, email, passwordHash, isOperator, createdAt: now(ctx.clock) };
  await ctx.db.insert(User, [user]).catch((error: unknown) => {
    throw isUniqueViolation(error)
      ? new ValidationError({ email: platformProblems.hasAccount() })
      : error;
  });
  return user;
}

/** Someone who is a member already keeps their role. */
export async function addMember(
  ctx: Context,
  membership: { tenantId: string; userId: string; role: Role },
): Promise<void> {
  const member = { id: newId(), createdAt: now(ctx.clock), ...membership };
  await ctx.db.insert(Member, [member], sql`on conflict do nothing`);
}
