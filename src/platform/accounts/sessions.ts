import type { UserActor } from '../../kernel/actor.ts';
import { DAY, fromNow } from '../../kernel/clock.ts';
import type { Context } from '../../kernel/context.ts';
import { KermesError, notFound } from '../../kernel/errors.ts';
import { isId, randomToken } from '../../kernel/ids.ts';
import { errors } from '../../wording/errors.ts';
import { Member } from './member.entity.ts';
import { Session } from './session.entity.ts';

const SESSION_LIFETIME = 14 * DAY;

/** Signs the visitor in, for the given tenant or else the user's first. */
export async function startSession(ctx: Context, userId: string, tenantId?: string): Promise<void> {
  const first = await ctx.db.acrossTenants.em.findOne(
    Member,
    { userId },
    { orderBy: { createdAt: 'asc' } },
  );
  const token = randomToken();
  const session = {
    id: ctx.keyring.digest(token),
    userId,
    tenantId: tenantId ?? first?.tenantId,
    expiresAt: fromNow(ctx.clock, SESSION_LIFETIME),
  };
  await ctx.db.insert(Session, [session]);
  ctx.visitor?.setSession(token, SESSION_LIFETIME);
}

export async function endSession(ctx: Context): Promise<void> {
  await ctx.db.acrossTenants.em.nativeDelete(Session, { id: signedInUser(ctx).sessionId });
  ctx.visitor?.clearSession();
}

export async function switchTenant(ctx: Context, tenantId: string): Promise<void> {
  const { id: userId, sessionId } = signedInUser(ctx);
  const member =
    isId(tenantId) && (await ctx.db.acrossTenants.em.findOne(Member, { userId, tenantId }));
  if (!member) throw notFound('Tenant');
  await ctx.db.acrossTenants.em.nativeUpdate(Session, { id: sessionId }, { tenantId });
}

export function signedInUser(ctx: Context): UserActor {
  if (ctx.actor.kind !== 'user') throw new KermesError(errors.unauthenticated);
  return ctx.actor;
}
