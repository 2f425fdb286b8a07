import { Field, InputType } from 'type-graphql';
import { z } from 'zod';
import type { Context } from '../../kernel/context.ts';
import type { Commit } from '../../kernel/mutations/change.ts';
import { validate } from '../../kernel/validation.ts';
import { checkPassword } from './check-password.ts';
import { hashNewPassword } from './hashing-queue.ts';
import { newPassword } from './passwords.ts';
import { Session } from './session.entity.ts';
import { signedInUser } from './sessions.ts';
import { User } from './user.entity.ts';

@InputType()
export class ChangePasswordInput {
  @Field(() => String)
  currentPassword!: string;

  @Field(() => String, { description: 'At least 10 characters.' })
  newPassword!: string;
}

/** Also ends the user's other sessions. */
export async function changePassword(
  ctx: Context,
  input: ChangePasswordInput,
): Promise<Commit<{ user: User }>> {
  validate(z.object({ newPassword }), input);
  const { id, sessionId } = signedInUser(ctx);
  const { email } = await ctx.db.em.findOneOrFail(User, { id });
  const user = await checkPassword(ctx, email, input.currentPassword);
  const passwordHash = await hashNewPassword(ctx, email, input.newPassword);
  return async ({ db }) => {
    await db.em.nativeUpdate(User, { id }, { passwordHash });
    await db.acrossTenants.em.nativeDelete(Session, { userId: id, id: { $ne: sessionId } });
    return { user };
  };
}
