import type { Role, UserActor } from '../../kernel/actor.ts';
import { now } from '../../kernel/clock.ts';
import type { Services } from '../../kernel/context.ts';
import { sql } from '../../kernel/database/sql.ts';
import { isId } from '../../kernel/ids.ts';
import { underMaintenance } from '../tenants/maintenance.sql.ts';

interface SessionRow {
  id: string;
  isOperator: boolean;
  role: Role | null;
  tenantId: string | null;
  suspended: boolean;
  maintenance: boolean;
}

/** Who has this cookie, acting for the named tenant or else for the one that they last switched to. */
export async function authenticateSession(
  { db, keyring, clock }: Services,
  token: string,
  namedTenant: string | undefined,
): Promise<UserActor | null> {
  const sessionId = keyring.digest(token);
  const named = namedTenant && isId(namedTenant) ? namedTenant : null;
  const [row] = await db.sql.prepared<SessionRow>(sql`
    select u.id, u.is_operator as "isOperator", m.role, t.id as "tenantId", t.suspended,
           ${underMaintenance} as maintenance
    from sessions s
    join users u on u.id = s.user_id
    left join members m on m.user_id = s.user_id and m.tenant_id = coalesce(${named}, s.tenant_id)
    left join tenants t on t.id = m.tenant_id
    where s.id = ${sessionId} and s.expires_at > ${now(clock)}`);
  if (!row) return null;
  const { id, isOperator, role, tenantId, suspended, maintenance } = row;
  const standing = tenantId ? { tenantId, suspended, maintenance } : null;
  return { kind: 'user', id, sessionId, isOperator, role, standing };
}
