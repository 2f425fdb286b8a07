import type { Role } from '../../kernel/actor.ts';
import type { Context, Transaction } from '../../kernel/context.ts';
import { tenantOf, transaction } from '../../kernel/context.ts';
import { sql } from '../../kernel/database/sql.ts';
import { findOwned, updateOwned } from '../../kernel/database/tenant-owned.ts';
import { KermesError } from '../../kernel/errors.ts';
import { platformProblems } from '../problems/platform-problems.ts';
import { Member } from './member.entity.ts';
import { OneTimeLink } from './one-time-link.entity.ts';

export function changeMemberRole(ctx: Context, id: string, role: Role): Promise<Member> {
  return changeMember(ctx, id, (tx, member) => updateOwned(tx, Member, [member], { role }));
}

export function removeMember(ctx: Context, id: string): Promise<Member> {
  return changeMember(ctx, id, (tx, { tenantId }) =>
    tx.db.em.nativeDelete(Member, { id, tenantId }),
  );
}

function changeMember(
  ctx: Context,
  id: string,
  change: (tx: Transaction, member: Member) => Promise<unknown>,
): Promise<Member> {
  return transaction(ctx, async (tx) => {
    const tenantId = tenantOf(tx);
    // Two owners who remove each other at once must not both succeed.
    await tx.db.query(sql`select from tenants where id = ${tenantId} for no key update`);
    const member = await findOwned(tx, Member, id);
    const wasOwner = member.role === 'owner';
    await change(tx, member);
    if ((await tx.db.em.count(Member, { tenantId, role: 'owner' })) === 0) {
      throw new KermesError(platformProblems.lastOwner());
    }
    // A former owner could otherwise come back through a link that they made earlier.
    if (wasOwner)
      await tx.db.acrossTenants.em.nativeDelete(OneTimeLink, { purpose: 'invitation', tenantId });
    return member;
  });
}
