import { MINUTE } from '../../kernel/clock.ts';
import type { Context } from '../../kernel/context.ts';
import { KermesError } from '../../kernel/errors.ts';
import type { Throttle } from '../limits/sliding-window.ts';
import { clearThrottles, throttle } from '../limits/sliding-window.ts';
import { throttleVisitor } from '../limits/visitors.ts';
import { platformErrors } from '../problems/errors.ts';
import { verifyPassword } from './passwords.ts';
import { User } from './user.entity.ts';

/** Returns the user whose password this is. Call it outside a transaction: failures must count. */
export async function checkPassword(ctx: Context, email: string, password: string): Promise<User> {
  const address = ctx.keyring.digest(ctx.visitor?.address ?? '');
  const account = ctx.keyring.digest(email);
  // The low limit is for each address, so that a stranger cannot easily lock the owner out.
  const guesses: Throttle[] = [
    { subject: `sign-in:${account}:${address}`, limit: 10, lengthMs: 15 * MINUTE },
    { subject: `sign-in:${account}`, limit: 100, lengthMs: 15 * MINUTE },
  ];
  await throttleVisitor(ctx, 'sign-in', { perAddress: 120, lengthMs: MINUTE });
  for (const limit of guesses) await throttle(ctx, limit);

  const user = await ctx.db.em.findOne(User, { email });
  const matches = await verifyPassword(password, user?.passwordHash);
  if (!user || !matches) throw new KermesError(platformErrors.invalid_credentials);
  await clearThrottles(ctx, guesses);
  return user;
}
