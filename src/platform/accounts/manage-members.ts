import type { Role } from '../../kernel/actor.ts';
import type { Transaction } from '../../kernel/context.ts';
import { findOwned, updateOwned } from '../../kernel/database/tenant-owned.ts';
import { KermesError } from '../../kernel/errors.ts';
import { platformProblems } from '../problems/platform-problems.ts';
import { lockTenant } from '../tenants/current-tenant.ts';
import { loadUser } from './load-user.ts';
import { Member } from './member.entity.ts';
import { OneTimeLink } from './one-time-link.entity.ts';
export interface ChangedMember {
  member: Member;
  email: string;
}

export function changeMemberRole(tx: Transaction, id: string, role: Role): Promise<ChangedMember> {
  return changeMember(tx, id, (member) => updateOwned(tx, Member, [member], { role }));
}

export function removeMember(tx: Transaction, id: string): Promise<ChangedMember> {
  return changeMember(tx, id, () => tx.db.em.nativeDelete(Member, { id }));
}

async function changeMember(
  tx: Transaction,
  id: string,
  change: (member: Member) => Promise<unknown>,
): Promise<ChangedMember> {
  // Two owners who remove each other at once must not both succeed.
  const { id: tenantId } = await lockTenant(tx);
  const member = await findOwned(tx, Member, id);
  const wasOwner = member.role === 'owner';
  await change(member);
  if ((await tx.db.em.count(Member, { tenantId, role: 'owner' })) === 0) {
    throw new KermesError(platformProblems.lastOwner());
  }
  // A former owner could otherwise come back through a link that they made earlier.
  if (wasOwner) await tx.db.em.nativeDelete(OneTimeLink, { purpose: 'invitation' });
  return { member, email: (await loadUser(tx, member.userId)).email };
}
