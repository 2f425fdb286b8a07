import type { UserActor } from '../../kernel/actor.ts';
import { DAY, fromNow } from '../../kernel/clock.ts';
import type { Context, Transaction } from '../../kernel/context.ts';
import { KermesError, notFound } from '../../kernel/errors.ts';
import { isId, randomToken } from '../../kernel/ids.ts';
import { errors } from '../../wording/errors.ts';
import { rememberVisitor } from './familiar-visitors.ts';
import { Member } from './member.entity.ts';
import { Session } from './session.entity.ts';
import { User } from './user.entity.ts';

const SESSION_LIFETIME = 14 * DAY;

/** Signs the visitor in, for the given tenant or else the user's first. */
export async function startSession(
  tx: Transaction,
  userId: string,
  tenantId?: string,
): Promise<void> {
  const first = await tx.db.acrossTenants.em.findOne(
    Member,
    { userId },
    { orderBy: { createdAt: 'asc' } },
  );
  const token = randomToken();
  const session = {
    id: tx.keyring.digest(token),
    userId,
    tenantId: tenantId ?? first?.tenantId ?? null,
    expiresAt: fromNow(tx.clock, SESSION_LIFETIME),
  };
  await tx.db.em.insert(Session, session);
  tx.visitor?.setCookie('kermes_session', token, SESSION_LIFETIME);
  const { email } = await tx.db.em.findOneOrFail(User, { id: userId });
  await rememberVisitor(tx, email);
}

export async function endSession(tx: Transaction): Promise<void> {
  await tx.db.acrossTenants.em.nativeDelete(Session, { id: signedInUser(tx).sessionId });
  tx.visitor?.clearCookie('kermes_session');
}

export async function switchTenant(tx: Transaction, tenantId: string): Promise<void> {
  const { id: userId, sessionId } = signedInUser(tx);
  const member =
    isId(tenantId) && (await tx.db.acrossTenants.em.findOne(Member, { userId, tenantId }));
  if (!member) throw notFound('Tenant');
  await tx.db.acrossTenants.em.nativeUpdate(Session, { id: sessionId }, { tenantId });
}

export function signedInUser(ctx: Context): UserActor {
  if (ctx.actor.kind !== 'user') throw new KermesError(errors.unauthenticated);
  return ctx.actor;
}
