import { MINUTE } from '../../kernel/clock.ts';
import type { Context } from '../../kernel/context.ts';
import { KermesError } from '../../kernel/errors.ts';
import type { Throttle } from '../limits/sliding-window.ts';
import { clearThrottles, countUses, throttleAll } from '../limits/sliding-window.ts';
import { platformErrors } from '../problems/errors.ts';
import { familiarBrowser, signInsFromAddress } from './familiar-visitors.ts';
import { countHashRequest, hashingQueue } from './hashing-queue.ts';
import { verifyPassword } from './passwords.ts';
import { User } from './user.entity.ts';

/** As many tries as each counts for. So a familiar browser that floods loses its lead. */
const HANDICAP = { familiarAddress: 10, stranger: 20 };

interface Attempt {
  /** Its place in the queue. Nothing in it depends on whether the account exists. */
  rank: number;
  guesses: Throttle[];
}

/** Returns the user whose password this is. Call it outside a transaction: failures must count. */
export async function checkPassword(ctx: Context, email: string, password: string): Promise<User> {
  const browser = await familiarBrowser(ctx, email);
  const { rank, guesses } = browser
    ? await familiarAttempt(ctx, email, browser)
    : await strangersAttempt(ctx, email);

  return hashingQueue(ctx.services).run(rank, async () => {
    // Only now, so that a try that was turned away is no guess.
    await throttleAll(ctx, guesses);
    const user = await ctx.db.em.findOne(User, { email });
    const matches = await verifyPassword(password, user?.passwordHash);
    if (!user || !matches) throw new KermesError(platformErrors.invalid_credentials);
    await clearThrottles(ctx, guesses);
    return user;
  });
}

/** It shares no window with strangers, so they cannot lock it out, even from its own network. */
async function familiarAttempt(ctx: Context, email: string, browser: string): Promise<Attempt> {
  return {
    rank: await countHashRequest(ctx, email),
    guesses: guessesAt(ctx, `familiar ${email}`, browser),
  };
}

async function strangersAttempt(ctx: Context, email: string): Promise<Attempt> {
  const address = ctx.visitor?.address ?? '';
  const guesses = guessesAt(ctx, email, address);
  const tries = await countHashRequest(ctx, address);
  const [signIns, failures = 0] = await countUses(ctx, [signInsFromAddress(ctx), guesses[1]]);
  const handicap = signIns ? HANDICAP.familiarAddress : HANDICAP.stranger;
  return { rank: handicap + tries + failures, guesses };
}

/** The low limit is for each source, so that one of them cannot lock the others out. */
function guessesAt({ keyring }: Context, account: string, source: string): [Throttle, Throttle] {
  const subject = `sign-in:${keyring.digest(account)}`;
  return [
    { subject: `${subject}:${keyring.digest(source)}`, limit: 10, lengthMs: 15 * MINUTE },
    { subject, limit: 100, lengthMs: 15 * MINUTE },
  ];
}
