import { DAY } from '../../kernel/clock.ts';
import type { Context } from '../../kernel/context.ts';
import { isMark, newMark } from '../../kernel/keyring/marks.ts';
import type { Throttle } from '../limits/sliding-window.ts';
import { tryThrottle } from '../limits/sliding-window.ts';
import { User } from './user.entity.ts';

const COOKIE_LIFETIME = 365 * DAY;
/** A school's office shares its computer. */
const MAX_ACCOUNTS_IN_COOKIE = 10;

/** The window of recent sign-ins from this address. It names no account, so it gives none away. */
export function signInsFromAddress({ keyring, visitor }: Context): Throttle {
  const subject = `signed-in:${keyring.digest(visitor?.address ?? '')}`;
  return { subject, limit: 10, lengthMs: 30 * DAY };
}

/** Notes that the account was opened from this browser, and some account from this address. */
export async function rememberVisitor(ctx: Context, email: string): Promise<void> {
  if (!ctx.visitor) return;
  const own = markFor(ctx, email) ?? newMark(ctx.keyring, `account ${email}`);
  const marks = [...new Set([own, ...marksOf(ctx)])].slice(0, MAX_ACCOUNTS_IN_COOKIE);
  ctx.visitor.setCookie('kermes_known', marks.join('.'), COOKIE_LIFETIME);
  await tryThrottle(ctx, signInsFromAddress(ctx));
}

/** A name for this browser, if it is signed in to the account or has been. */
export async function familiarBrowser(ctx: Context, email: string): Promise<string | undefined> {
  const { actor, db } = ctx;
  const isSignedIn =
    actor.kind === 'user' && (await db.em.count(User, { id: actor.id, email })) > 0;
  return markFor(ctx, email) ?? (isSignedIn ? actor.sessionId : undefined);
}

function markFor(ctx: Context, email: string): string | undefined {
  return marksOf(ctx).find((mark) => isMark(ctx.keyring, `account ${email}`, mark));
}

function marksOf({ visitor }: Context): string[] {
  return visitor?.cookie('kermes_known')?.split('.', MAX_ACCOUNTS_IN_COOKIE) ?? [];
}
