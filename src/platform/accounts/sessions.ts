import type { Role, UserActor } from '../../kernel/actor.ts';
import { DAY, fromNow, now } from '../../kernel/clock.ts';
import type { Context, Services } from '../../kernel/context.ts';
import { sql } from '../../kernel/database/sql.ts';
import { KermesError, notFound } from '../../kernel/errors.ts';
import { isId, randomToken } from '../../kernel/ids.ts';
import { errors } from '../../wording/errors.ts';
import { underMaintenance } from '../tenants/maintenance.ts';
import { Member } from './member.entity.ts';
import { Session } from './session.entity.ts';

const SESSION_LIFETIME = 14 * DAY;

interface SessionRow {
  id: string;
  isOperator: boolean;
  role: Role | null;
  tenantId: string | null;
  suspended: boolean;
  maintenance: boolean;
}

/** Signs the visitor in, for the given tenant or else the user's first. */
export async function startSession(ctx: Context, userId: string, tenantId?: string): Promise<void> {
  const first = await ctx.db.em.findOne(Member, { userId }, { orderBy: { createdAt: 'asc' } });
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
  await ctx.db.em.nativeDelete(Session, { id: signedInUser(ctx).sessionId });
  ctx.visitor?.clearSession();
}

export async function switchTenant(ctx: Context, tenantId: string): Promise<void> {
  const { id: userId, sessionId } = signedInUser(ctx);
  const member = isId(tenantId) && (await ctx.db.em.findOne(Member, { userId, tenantId }));
  if (!member) throw notFound('Tenant');
  await ctx.db.em.nativeUpdate(Session, { id: sessionId }, { tenantId });
}

export function signedInUser(ctx: Context): UserActor {
  if (ctx.actor.kind !== 'user') throw new KermesError(errors.unauthenticated);
  return ctx.actor;
}

export async function authenticateSession(
  { db, keyring, clock }: Services,
  token: string,
): Promise<UserActor | null> {
  const sessionId = keyring.digest(token);
  const [row] = await db.prepared<SessionRow>(sql`
    select u.id, u.is_operator as "isOperator", m.role, t.id as "tenantId", t.suspended,
           ${underMaintenance} as maintenance
    from sessions s
    join users u on u.id = s.user_id
    left join members m on m.user_id = s.user_id and m.tenant_id = s.tenant_id
    left join tenants t on t.id = m.tenant_id
    where s.id = ${sessionId} and s.expires_at > ${now(clock)}`);
  if (!row) return null;
  const { id, isOperator, role, tenantId, suspended, maintenance } = row;
  const standing = tenantId ? { tenantId, suspended, maintenance } : null;
  return { kind: 'user', id, sessionId, isOperator, role, standing };
}
