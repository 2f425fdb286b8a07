import { Field, InputType } from 'type-graphql';
import { z } from 'zod';
import type { Context } from '../../kernel/context.ts';
import type { Commit } from '../../kernel/mutations/change.ts';
import { emailAddress, validate } from '../../kernel/validation.ts';
import { checkPassword } from './check-password.ts';
import { startSession } from './sessions.ts';
import type { User } from './user.entity.ts';

@InputType()
export class SignInInput {
  @Field(() => String)
  email!: string;

  @Field(() => String)
  password!: string;
}

export async function signIn(ctx: Context, input: SignInInput): Promise<Commit<{ user: User }>> {
  const { email } = validate(z.object({ email: emailAddress }), input);
  const user = await checkPassword(ctx, email, input.password);
  return async (tx) => {
    await startSession(tx, user.id);
    return { user };
  };
}
